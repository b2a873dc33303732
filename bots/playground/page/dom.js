// Building elements. A string child always becomes text, never markup.

export function el(selector, attributes = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const node = document.createElement(tag);
  if (classes.length) node.className = classes.join(" ");
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node.addEventListener(name, value);
    else if (value != null && value !== false) node.setAttribute(name, value);
  }
  node.append(...children.flat().filter(Boolean));
  return node;
}

const ICONS = {
  back: "M15 5l-7 7 7 7",
  close: "M6 6l12 12M18 6L6 18",
  file: "M12 5v11m-5-5l5 5 5-5M6 20h12",
  reply: "M10 6l-6 6 6 6M4 12h10a6 6 0 0 1 6 6",
  send: "M12 19V5m-6 6l6-6 6 6",
  silent: "M6 17v-6a6 6 0 0 1 12 0v6M4 17h16M10 21h4M3 3l18 18",
};

export function icon(name) {
  const namespace = "http://www.w3.org/2000/svg";
  const svg = document.createElementNS(namespace, "svg");
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("aria-hidden", "true");
  svg.appendChild(document.createElementNS(namespace, "path")).setAttribute("d", ICONS[name]);
  return svg;
}

export function iconButton(name, label, attributes) {
  const labelled = { type: "button", "aria-label": label, title: label, ...attributes };
  return el(`button.icon.${name}`, labelled, icon(name));
}

export const colour = (id) => `colour${Math.abs(id) % 6}`;

export function avatar(id, name) {
  return el(`span.avatar.${colour(id)}`, { "aria-hidden": "true" }, name[0]);
}
