// The club's clock, which runs ahead of the computer's once time has been skipped.

let lead = 0;
let offset = 0; // of the club's zone, in which the playground's people live

export const now = () => Date.now() / 1000 + lead;

export function setClock(seconds, zoneOffset) {
  lead = seconds - Date.now() / 1000;
  offset = zoneOffset;
}

const local = (seconds) => new Date((seconds + offset) * 1000);

export const weekday = (seconds) => local(seconds).getUTCDay(); // 0 for Sunday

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
    const options = Object.assign({ timeZone: "UTC" }, ...[...format].map((letter) => PARTS[letter]));
    return local(seconds).toLocaleString(language, options);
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
