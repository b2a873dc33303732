// The second half of a double tap must not land on whatever the first has brought under it.

const WITHIN_MS = 500;
const WITHIN_PX = 40;

let last = { at: -Infinity, x: 0, y: 0, hasChanged: false };
let isSecond = false;

/** Another screen or sheet now lies where the last tap fell. */
export function screenChanged() {
  last.hasChanged = true;
}

addEventListener(
  "pointerdown",
  (event) => {
    const [at, { clientX: x, clientY: y }] = [performance.now(), event];
    const isNear = at - last.at < WITHIN_MS && Math.hypot(x - last.x, y - last.y) < WITHIN_PX;
    isSecond = isNear && last.hasChanged;
    if (isSecond) event.stopPropagation();
    else last = { at, x, y, hasChanged: false };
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
