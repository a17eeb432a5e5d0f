/** The part of a solution, or the block of a hint, that the board is in the middle of. */

import { blockMarks } from "../../board/teaching.js";
import { beginsWith, jumpTexts } from "../../game/game.js";
import { problemKey } from "../../game/link.js";
import { help } from "./search.js";

/** @import {Game} from "../../game/game.js" */
/** @import {Play, Solution} from "../play/play.js" */

/** Each part, with its number and the step at which it begins. @param {Solution} solution */
export function placedParts({ parts = [] }) {
  let next = 0;
  return parts.map((part, index) => {
    const first = next;
    next += part.jumps.length;
    return { part, first, number: index + 1 };
  });
}

/** @param {Solution} solution */
export function currentPart(solution) {
  return placedParts(solution).find(({ part, first }) => solution.step < first + part.jumps.length);
}

/** A hint's block lasts while the player keeps to it. @param {Game} game */
export function hintedBlock(game) {
  const { game: from, part } = help.get().block ?? {};
  if (!from || !part || problemKey(from) !== problemKey(game)) return null;
  const line = [...jumpTexts(from.jumps), ...part.jumps];
  const isWithin = game.jumps.length >= from.jumps.length && game.jumps.length < line.length;
  if (!isWithin || !beginsWith(line, jumpTexts(game.jumps))) return null;
  return { part, begunAt: from.jumps.length, next: line[game.jumps.length] };
}

/** @param {Play} play @param {Game} shown */
export function partMarks({ solution }, shown) {
  const placed = solution && currentPart(solution);
  if (placed) return blockMarks(placed.part, shown, solution.from + placed.first);
  const hinted = !solution && hintedBlock(shown);
  return hinted ? blockMarks(hinted.part, shown, hinted.begunAt) : {};
}
