/** What both kinds of match share: one start for everyone, and places that can be tied. */

import { newGame, playJumps } from "../../game/game.js";
import { nameFields } from "../../game/given-names.js";
import { demand } from "../../game/invalid.js";
import { toLink } from "../../game/link.js";
import { knownGame } from "../../solver/boards.js";

/** @import {Game} from "../../game/game.js" */
/**
 * @typedef {object} Match
 * @property {string} link The start, with one peg anywhere as the goal.
 * @property {boolean} undo The house rule.
 * @property {number} updated
 */

export const MAX_PLAYERS = 8;

/** Views ask about the same lines again and again.
 * @type {WeakMap<string[], {link: string, game: Game}>} */
const replayed = new WeakMap();

/** A game's start, as a match holds it. @param {Game} game @param {string} boardName */
export function startLink({ board, start }, boardName = "") {
  return toLink(newGame(board, start), nameFields(boardName));
}

/** Throws InvalidDataError if a jump is illegal, or if the board is not known yet.
 * @param {Pick<Match, "link">} match @param {string[]} jumps */
export function gameOf({ link }, jumps = []) {
  const earlier = replayed.get(jumps);
  if (earlier?.link === link) return earlier.game;
  const start = knownGame(link);
  demand(start);
  const game = playJumps(start, jumps);
  replayed.set(jumps, { link, game });
  return game;
}

/**
 * Sort by a score whose lower numbers are better, the first number counting most. Equals share a
 * place.
 * @template T
 * @param {T[]} entries @param {(entry: T) => [number, number]} score
 * @returns {(T & {place: number})[]}
 */
export function ranked(entries, score) {
  const scores = entries.map(score);
  return entries
    .map((entry, index) => {
      const [first, second] = scores[index];
      const ahead = scores.filter(([a, b]) => a < first || (a === first && b < second));
      return { ...entry, place: ahead.length + 1 };
    })
    .sort((a, b) => a.place - b.place);
}

/** @type {import("./race.js").Format[]} */
export const FORMATS = ["together", "turns", "link", "alone"];
export const MAX_SECONDS = 3600;
