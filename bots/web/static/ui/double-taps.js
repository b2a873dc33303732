// The second half of a double tap must not land on whatever the first has brought under it.

const WITHIN_MS = 500;
// Cards lie close together, and may well be tapped one after another.
const WITHIN_PX = { card: 18, other: 40 };

/** @type {{at: number, x: number, y: number, control: Element | null, text: unknown}} */
let last = { at: -Infinity, x: 0, y: 0, control: null, text: "" };
let isSecond = false;

/** @param {EventTarget | null} target */
const controlOf = (target) =>
  target instanceof Element ? target.closest("button, a, input") : null;

/** Whether something else now lies where the last tap fell, or it has another label. */
function hasChanged() {
  const control = controlOf(document.elementFromPoint(last.x, last.y));
  return control !== last.control || control?.textContent !== last.text;
}

addEventListener(
  "pointerdown",
  (event) => {
    const [at, { clientX: x, clientY: y }] = [performance.now(), event];
    const reach = WITHIN_PX[last.control?.matches("[data-card]") ? "card" : "other"];
    const isNear = at - last.at < WITHIN_MS && Math.hypot(x - last.x, y - last.y) < reach;
    isSecond = isNear && hasChanged();
    if (isSecond) return event.stopPropagation();
    const control = controlOf(event.target);
    last = { at, x, y, control, text: control?.textContent };
  },
  true,
);
addEventListener(
  "click",
  (event) => {
    if (!isSecond || !event.detail) return;
    event.stopImmediatePropagation();
    event.preventDefault();
  },
  true,
);
