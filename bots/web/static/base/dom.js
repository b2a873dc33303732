// Making elements, and bringing shown ones up to date. Text only ever becomes text nodes.

/** @typedef {Node | string | null | undefined | false | 0} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => unknown)>} Props */

const HANDLERS = ["onclick", "onchange", "oninput", "onsubmit"];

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
 * @param {Element} parent
 * @param {(Child | Child[])[]} children
 */
export function patch(parent, ...children) {
  const [old, fresh] = [[...parent.childNodes], children.flat().map(asNode)];
  fresh.forEach((node, place) => (old[place] ? update(old[place], node) : parent.append(node)));
  old.slice(fresh.length).forEach((node) => node.remove());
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
    if (typeof value === "function") Reflect.set(node, name, value);
    else if (value === false && name.startsWith("aria-")) node.setAttribute(name, "false");
    else if (value !== false && value !== null && value !== undefined) set(node, name, `${value}`);
  }
  node.append(...children.flat().map(asNode));
  return node;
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
 * @param {ChildNode} old
 * @param {Node} fresh
 */
function update(old, fresh) {
  if (old.nodeName !== fresh.nodeName) return old.replaceWith(fresh);
  if (!(old instanceof HTMLElement || old instanceof SVGElement) || !(fresh instanceof Element)) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
    return;
  }
  for (const name of old.getAttributeNames()) {
    if (!fresh.hasAttribute(name) && name !== "open") old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value) set(old, name, value);
  }
  for (const name of HANDLERS) Reflect.set(old, name, Reflect.get(fresh, name));
  patch(old, [...fresh.childNodes]);
}
