// Making elements, and bringing shown ones up to date. Text only ever becomes text nodes.

/** @typedef {Node | string | null | undefined | false | 0} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => unknown)>} Props */

/** @type {WeakMap<Node, unknown>} what a `key` prop says: which of its siblings an element is */
const keys = new WeakMap();
/** @type {WeakMap<EventTarget, Record<string, (event: Event) => unknown>>} by the event's type */
const handlers = new WeakMap();
/** @type {WeakMap<Element, string>} */
const drawn = new WeakMap();

/**
 * @param {string} spec a tag and its classes, as in "p.note"
 * @param {Props} [props]
 * @param {(Child | Child[])[]} children
 */
export function h(spec, props = {}, ...children) {
  const [tag, ...classes] = spec.split(".");
  return fill(document.createElement(tag), classes, props, children);
}

/**
 * @param {string} spec
 * @param {Props} [props]
 * @param {(Child | Child[])[]} children
 */
export function svg(spec, props = {}, ...children) {
  const [tag, ...classes] = spec.split(".");
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  return fill(node, classes, props, children);
}

/**
 * Changes only what differs, so that focus, typed text and a tap under way all survive.
 * Children are matched by their `key`, and those with none in order.
 * @param {Element} parent
 * @param {(Child | Child[])[]} children
 */
export function patch(parent, ...children) {
  const [old, fresh] = [[...parent.childNodes], children.flat().map(asNode)];
  const keyed = new Map(old.map((node) => [keys.get(node), node]));
  const unkeyed = old.filter((node) => !keys.has(node));
  const nodes = fresh.map((node) => {
    const shown = keys.has(node) ? keyed.get(keys.get(node)) : unkeyed.shift();
    keyed.delete(keys.get(node));
    return shown?.nodeName === node.nodeName ? update(shown, node) : node;
  });
  const kept = new Set(nodes);
  for (const node of old) if (!kept.has(node)) node.remove();
  // Only what is out of place is moved, since moving an element costs it the focus.
  nodes.forEach((node, place) => {
    const there = parent.childNodes[place] ?? null;
    if (there !== node) parent.insertBefore(node, there);
  });
}

/** @param {() => unknown} work which must not delay what has just changed */
export function afterTheFrame(work) {
  if (document.hidden) setTimeout(work);
  else requestAnimationFrame(() => setTimeout(work));
}

/**
 * For what is costly to build, and seldom changes.
 * @param {Element} parent
 * @param {unknown} shows all that its children depend on
 * @param {() => Child | Child[]} children
 */
export function patchIfChanged(parent, shows, children) {
  const text = JSON.stringify(shows);
  if (drawn.get(parent) === text) return;
  drawn.set(parent, text);
  patch(parent, children());
}

/**
 * @template {HTMLElement | SVGElement} T
 * @param {T} node
 * @param {string[]} classes
 * @param {Props} props
 * @param {(Child | Child[])[]} children
 */
function fill(node, classes, props, children) {
  node.classList.add(...classes.filter(Boolean));
  for (const [name, value] of Object.entries(props)) {
    if (name === "key") keys.set(node, value);
    else if (typeof value === "function")
      listen(node, { ...handlers.get(node), [name.slice(2)]: value });
    else if (value === false && name.startsWith("aria-")) node.setAttribute(name, "false");
    else if (value !== false && value !== null && value !== undefined) set(node, name, `${value}`);
  }
  node.append(...children.flat().map(asNode));
  return node;
}

/**
 * @param {Element} node
 * @param {Record<string, (event: Event) => unknown>} given
 */
function listen(node, given) {
  handlers.set(node, given);
  for (const type of Object.keys(given)) node.addEventListener(type, dispatch);
}

/** @param {Event} event */
function dispatch(event) {
  if (event.currentTarget) handlers.get(event.currentTarget)?.[event.type]?.(event);
}

/**
 * The content security policy refuses a style attribute, but not the style object.
 * @param {HTMLElement | SVGElement} node
 * @param {string} name
 * @param {string} value
 */
function set(node, name, value) {
  if (name === "style") node.style.cssText = value;
  else node.setAttribute(name, value);
}

/**
 * What is left out keeps its place, so that its neighbours are still matched with themselves.
 * @param {Child} child
 */
function asNode(child) {
  return child instanceof Node ? child : document.createTextNode(child || "");
}

/**
 * @param {Node} old
 * @param {Node} fresh
 * @returns {Node} the old one
 */
function update(old, fresh) {
  if (!(old instanceof HTMLElement || old instanceof SVGElement) || !(fresh instanceof Element)) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
    return old;
  }
  for (const name of old.getAttributeNames()) {
    if (!fresh.hasAttribute(name) && name !== "open") old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value) set(old, name, value);
  }
  listen(old, handlers.get(fresh) ?? {});
  patch(old, [...fresh.childNodes]);
  return old;
}
