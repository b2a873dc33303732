// The service worker. Each module listens for its own events.

import "./shell.js";
