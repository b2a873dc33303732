// What this browser alone is set to.

import { recall, remember } from "../base/stored.js";
import { say } from "../base/words.js";
import { button } from "./widgets.js";

/** @param {() => void} changed */
export function preferenceKeys(changed) {
  /** @type {(label: string, name: string, isOn: boolean) => HTMLElement} */
  const key = (label, name, isOn) => {
    const flip = () => {
      remember(name, recall(name) ? "" : "yes");
      applyPreferences();
      changed();
    };
    return button(label, flip, "", { "aria-pressed": isOn });
  };
  return [
    key(say("page-sound"), "silent", !recall("silent")),
    key(say("page-four-colours"), "four-colours", !!recall("four-colours")),
  ];
}

export function applyPreferences() {
  document.documentElement.classList.toggle("four-colours", !!recall("four-colours"));
}
