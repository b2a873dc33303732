// Keeps the page's files, so that it opens at once.

import { worker } from "./scope.js";

worker.addEventListener("install", () => worker.skipWaiting());
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
