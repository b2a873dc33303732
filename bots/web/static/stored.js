// What this browser remembers. Where storage is forbidden, it lasts until the page is closed.

/** @type {Map<string, string>} */
const inMemory = new Map();
// Two clubs may share an origin under different paths.
const CLUB = `cardclub${document.documentElement.dataset.root}`;

/** @param {string} name */
export function recall(name) {
  try {
    return localStorage.getItem(CLUB + name) ?? "";
  } catch {
    return inMemory.get(name) ?? "";
  }
}

/**
 * @param {string} name
 * @param {string} value empty to forget it
 */
export function remember(name, value) {
  try {
    if (value) localStorage.setItem(CLUB + name, value);
    else localStorage.removeItem(CLUB + name);
  } catch {
    inMemory.set(name, value);
  }
}
