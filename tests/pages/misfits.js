// What is wrong with how the page looks just now, as a list of faults.
() => {
  const root = document.documentElement;
  const box = (node) => node.getBoundingClientRect();
  const all = (selector) => [...document.querySelectorAll(selector)].filter((n) => box(n).width > 1);
  const meet = (a, b, slack = 2) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > slack &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > slack;
  const isOff = ({ left, top, right, bottom }) =>
    left < -1 || top < -1 || right > innerWidth + 1 || bottom > innerHeight + 1;
  const inked = (node) => {
    const range = document.createRange();
    range.selectNodeContents(node);
    return node.matches(".count") ? box(range) : box(node);
  };
  const named = (node) =>
    node.dataset.card || node.ariaLabel || node.textContent || node.getAttribute("class");
  const faults = [
    root.scrollWidth > root.clientWidth && "it scrolls sideways",
    ...all(".key")
      .filter((key) => key.scrollWidth > key.clientWidth + 1 && !key.closest("header"))
      .map((key) => `cut: ${key.textContent}`),
    ...all("main :not(input)")
      .filter((node) => getComputedStyle(node).textOverflow === "ellipsis")
      .filter((node) => node.scrollWidth > node.clientWidth && !node.closest("header"))
      .map((node) => `cut: ${node.textContent}`),
    ...all("body :not(svg *)")
      .filter((node) => [...node.childNodes].some((n) => n.nodeType === 3 && n.data.trim()))
      .filter((node) => parseFloat(getComputedStyle(node).fontSize) < 16)
      .map((node) => `under 16 px: ${node.textContent.slice(0, 30)}`),
  ];
  if (!all(".room").length || all("dialog[open]").length) return faults.filter(Boolean);

  const cards = all(".room .card");
  const faces = cards.filter((card) => card.matches("[aria-label]:not([data-slot])"));
  const writing = all(`.plate .name > span, .plate .figure, .plate .spoils > *, .plate .portrait,
    .writing .count, .sign-on-cloth > span, .writing .corner, .centrepiece > *, .bar .text > span,
    .bar .key, .dock, .bench, .table-page header .tool, .offline:not(:empty), #toast:not(:empty)`);
  const belong = (a, b) =>
    [".head", ".centrepiece"].some((part) => a.closest(part) && a.closest(part) === b.closest(part)) ||
    [a, b].every((node) => node.matches("header *, .offline, #toast"));
  for (const card of cards) card.style.pointerEvents = "auto";
  const cardAt = (x, y) => document.elementFromPoint(x, y)?.closest(".card");
  // From a card's own top left corner, in its widths, however it is turned.
  const pointOf = (card, across, down) => {
    const [{ left, top, width, height }, size] = [box(card), card.offsetWidth];
    const { a, b, c, d } = new DOMMatrix(getComputedStyle(card).transform);
    const [x, y] = [(across - 0.5) * size, down * size - card.offsetHeight / 2];
    return [left + width / 2 + a * x + c * y, top + height / 2 + b * x + d * y];
  };
  const INDEX = [
    [0.08, 0.08],
    [0.31, 0.08],
    [0.08, 0.55],
    [0.31, 0.55],
  ];
  const touchable = (card) => {
    const [x, y] = pointOf(card, 0.25, 0.3);
    const run = (dx, dy) => {
      let steps = 0;
      while (steps < 200 && cardAt(x + dx * (steps + 1), y + dy * (steps + 1)) === card) steps++;
      return steps;
    };
    return Math.min(run(-1, 0) + run(1, 0), run(0, -1) + run(0, 1)) + 1;
  };
  const held = all("[data-card]");
  faults.push(
    (root.scrollHeight > innerHeight || scrollY) && "it scrolls",
    ...all(".bar .text")
      .filter((text) => text.scrollHeight > text.clientHeight + 1)
      .map(() => "the bar's words are cut in mid-line"),
    ...[...cards, ...writing].filter((n) => isOff(inked(n))).map((n) => `off screen: ${named(n)}`),
    ...faces
      .filter((card) => INDEX.some((point) => cardAt(...pointOf(card, ...point)) !== card))
      .map((card) => `covered: ${named(card)}`),
    ...all(".huddle")
      .filter((faces) => all("header :is(h1, p)").some((line) => meet(box(faces), box(line))))
      .map(() => "the watchers lie over the header's words"),
    ...held
      .filter((card) => held.length <= 13 && touchable(card) < 40)
      .map((card) => `${touchable(card)} px to touch: ${named(card)}`),
    ...writing.flatMap((node, place) =>
      [...cards, ...writing.slice(place + 1)]
        .filter((other) => !belong(node, other) && meet(inked(node), inked(other), 3))
        .map((other) => `${named(node)} meets ${named(other)}`),
    ),
  );
  for (const card of cards) card.style.pointerEvents = "";
  return faults.filter(Boolean);
};
