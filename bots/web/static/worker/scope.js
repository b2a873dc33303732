// The service worker's global object, under its own type.

export const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** The club's address, with its last slash. */
export const ROOT = worker.registration.scope;
