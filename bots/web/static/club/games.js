// The club's games, as the server lists them in the page.

/** @import { Game } from "./wire.js" */

/** @type {Game[]} */
export const GAMES = JSON.parse(document.getElementById("games")?.textContent ?? "[]");

export const LEVELS = ["novice", "regular", "master"];
