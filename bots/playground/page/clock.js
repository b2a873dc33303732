// The club's clock, which runs ahead of the computer's once time has been skipped.

let lead = 0;

export const now = () => Date.now() / 1000 + lead;

export function setClock(seconds) {
  lead = seconds - Date.now() / 1000;
}

// The letters of Telegram's date_time_format.
const PARTS = {
  w: { weekday: "short" },
  d: { day: "numeric", month: "short" },
  D: { day: "numeric", month: "long" },
  t: { hour: "2-digit", minute: "2-digit", hourCycle: "h23" },
  T: { hour: "2-digit", minute: "2-digit", second: "2-digit", hourCycle: "h23" },
};

export function formatTime(seconds, format) {
  const language = document.documentElement.lang;
  if (format !== "r") {
    const options = Object.assign({}, ...[...format].map((letter) => PARTS[letter]));
    return new Date(seconds * 1000).toLocaleString(language, options);
  }
  const left = seconds - now();
  const units = [
    ["day", 86400],
    ["hour", 3600],
    ["minute", 60],
  ];
  const [unit, size] = units.find(([, size]) => Math.abs(left) >= 2 * size) ?? ["second", 1];
  return new Intl.RelativeTimeFormat(language).format(Math.round(left / size), unit);
}

export function tick() {
  for (const node of document.querySelectorAll("time[data-relative]")) {
    node.textContent = formatTime(Number(node.dataset.relative), "r");
  }
}
