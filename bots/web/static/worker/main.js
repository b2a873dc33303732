// The service worker. Each module listens for its own events.

import "./push.js";
import "./shell.js";
import "./taps.js";
