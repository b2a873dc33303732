// The tables that this tab has shown, so that nobody is taken to one twice against their will.

import { recall, remember } from "../base/stored.js";

const REMEMBERED = 20;

const opened = () => recall("opened", true).split(" ");

/** @param {string} code */
export const wasOpened = (code) => opened().includes(code);

/** @param {string} code */
export function noteOpened(code) {
  if (!wasOpened(code))
    remember("opened", [code, ...opened()].slice(0, REMEMBERED).join(" "), true);
}
