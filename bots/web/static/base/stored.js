// What this browser remembers. Where storage is forbidden, it lasts until the page is closed.

/** @type {Map<string, string>} */
const inMemory = new Map();
// Two clubs may share an origin under different paths.
const CLUB = `cardclub${document.documentElement.dataset.root}`;

/**
 * @param {string} name
 * @param {boolean} [inTab] this tab's alone
 */
export function recall(name, inTab = false) {
  try {
    return (inTab ? sessionStorage : localStorage).getItem(CLUB + name) ?? "";
  } catch {
    return inMemory.get(`${inTab} ${name}`) ?? "";
  }
}

/**
 * @param {string} name
 * @param {string} value empty to forget it
 * @param {boolean} [inTab]
 */
export function remember(name, value, inTab = false) {
  try {
    const storage = inTab ? sessionStorage : localStorage;
    if (value) storage.setItem(CLUB + name, value);
    else storage.removeItem(CLUB + name);
  } catch {
    inMemory.set(`${inTab} ${name}`, value);
  }
}
