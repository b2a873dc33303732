// What this browser remembers. What its storage will not take, being full or forbidden, is kept
// by the tab's, and failing that until the page is closed.

/** @typedef {Pick<Storage, "getItem" | "setItem" | "removeItem">} Store */

// Two clubs may share an origin under different paths.
const CLUB = `cardclub${document.documentElement.dataset.root}`;
/** @type {Map<string, string>} */
const inMemory = new Map();
/** @type {Store} */
const MEMORY = {
  getItem: (key) => inMemory.get(key) ?? null,
  setItem: (key, value) => inMemory.set(key, value),
  removeItem: (key) => inMemory.delete(key),
};

/**
 * The best first. Where storage is forbidden, even naming it throws.
 * @param {string} name
 * @param {boolean} inTab
 * @returns {[() => Store, string][]}
 */
function places(name, inTab) {
  const key = CLUB + name;
  const inThisTab = inTab ? key : `spare ${key}`;
  /** @type {[() => Store, string][]} */
  const all = [
    [() => localStorage, key],
    [() => sessionStorage, inThisTab],
    [() => MEMORY, inThisTab],
  ];
  return all.slice(inTab ? 1 : 0);
}

/**
 * @template T
 * @param {() => T} work
 * @returns {T | null} null if it threw
 */
function tried(work) {
  try {
    return work();
  } catch {
    return null;
  }
}

/**
 * @param {string} name
 * @param {boolean} [inTab] this tab's alone
 */
export function recall(name, inTab = false) {
  const found = places(name, inTab).map(([store, key]) => tried(() => store().getItem(key)));
  // A worse place holds a value only if the better ones refused it, so it is the newer.
  return found.reduce((older, newer) => newer ?? older) ?? "";
}

/**
 * @param {string} name
 * @param {string} value empty to forget it
 * @param {boolean} [inTab]
 * @returns {boolean} whether the best place took it
 */
export function remember(name, value, inTab = false) {
  const all = places(name, inTab);
  const taker = all.findIndex(([store, key]) => {
    return tried(() => (value ? store().setItem(key, value) : store().removeItem(key))) !== null;
  });
  all.forEach(([store, key], place) => place === taker || tried(() => store().removeItem(key)));
  return taker === 0;
}

/** Whether a token would reach this browser's other tabs. */
export function isShared() {
  return remember("trial", "x".repeat(100)) && remember("trial", "");
}

/**
 * @param {string} name
 * @param {() => void} listener told when another tab forgets or replaces what was remembered
 */
export function whenLost(name, listener) {
  addEventListener("storage", ({ key, oldValue, storageArea }) => {
    if (key === CLUB + name && oldValue && storageArea === tried(() => localStorage)) listener();
  });
}

// What another tab has managed to store is newer than this tab's spare.
addEventListener("storage", ({ key, newValue, storageArea }) => {
  if (!newValue || !key?.startsWith(CLUB) || storageArea !== tried(() => localStorage)) return;
  const spares = places(key.slice(CLUB.length), false).slice(1);
  for (const [store, spare] of spares) tried(() => store().removeItem(spare));
});
