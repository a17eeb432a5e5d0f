/** The spare puzzles, and which of them suits the player now. */

import facts from "generated/puzzle-facts";
import generated from "generated/spares";
import { problemKey } from "../../game/link.js";
import { gameOnKnownBoard } from "../../solver/boards.js";
import { isPuzzle } from "../play/modes.js";
import { howWon, problemRecord, records } from "../play/records.js";
import { hasAllStars, movesOfWin } from "./stars.js";

/** @import {Game} from "../../game/game.js" */
/** @import {PersonalRecord} from "../play/records.js" */
/** @typedef {{game: Game, grade: string, par: number, line: string[]}} Spare */

export const GRADES = ["easy", "medium", "hard", "expert"];
const RECENT = 3;
const MANY_TRIES = 4;

/** @type {Spare[]} */
export const SPARES = generated.map((/** @type {any} */ each) => ({
  ...each,
  game: gameOnKnownBoard(each.game),
}));

/** The grade that one win calls for next: higher if it came easily, and lower if it did not.
 * @param {PersonalRecord} record */
function levelAfter(record) {
  const { mode, tries = 1 } = record;
  const grade = mode.grade || facts[mode.id]?.[0];
  const level = grade === "master" ? GRADES.length : Math.max(GRADES.indexOf(grade ?? ""), 0);
  if (howWon(record) === "helped" || tries >= MANY_TRIES) return level - 1;
  return level + (tries === 1 || movesOfWin(record) === mode.par ? 1 : 0);
}

/** It follows the player's last few wins of any puzzle. */
export function suitedGrade() {
  const levels = [...records.values().values()]
    .filter((record) => isPuzzle(record.mode) && howWon(record))
    .sort((a, b) => (b.wonAt ?? 0) - (a.wonAt ?? 0))
    .slice(0, RECENT)
    .map(levelAfter);
  const mean = levels.reduce((sum, level) => sum + level, 0) / Math.max(levels.length, 2);
  return GRADES[Math.min(Math.max(Math.floor(mean), 0), GRADES.length - 1)];
}

/** One that has not been won, or else one that lacks a star. @param {string} grade
 * @param {Game} onView It is not offered again at once. */
export function spareOf(grade, onView) {
  const own = SPARES.filter((each) => each.grade === grade);
  const at = own.findIndex(({ game }) => problemKey(game) === problemKey(onView));
  const others = [...own.slice(at + 1), ...own.slice(0, Math.max(at, 0))];
  return (
    others.find(({ game }) => !howWon(problemRecord(game))) ??
    others.find(({ game }) => !hasAllStars(problemRecord(game)))
  );
}
