/** The spare puzzles, and which of them suits the player now. */

import generated from "generated/spares";
import { isOver } from "../../game/game.js";
import { problemKey } from "../../game/link.js";
import { gameOnKnownBoard, gameToList } from "../../solver/boards.js";
import { newestFirst } from "../../storage/collection.js";
import { attempts } from "../play/credit.js";
import { isPuzzle } from "../play/modes.js";
import { taskId } from "../play/play.js";
import { howWon, problemRecord, records } from "../play/records.js";
import { games } from "../play/saves.js";
import { gradeOf } from "./modes.js";
import { hasAllStars, movesOfWin } from "./stars.js";

/** @import {Game} from "../../game/game.js" */
/** @import {Mode} from "../play/play.js" */
/** @typedef {{game: Game, grade: string, par: number, line: string[]}} Spare */
/** `step` is 1 if it came easily, -1 if it was too hard, and else 0.
 * @typedef {{mode: Mode, at: number, step: number}} Outcome */

export const GRADES = ["easy", "medium", "hard", "expert"];
const SCALE = [...GRADES, "master"];
/** The share of the way to the level that it calls for, by which one outcome moves the player's. */
const PULL = 0.4;
/** Older games have no pull left, and reading them takes time. */
const RECENT_GAMES = 100;
const MANY_TRIES = 4;

/** @type {Spare[]} */
export const SPARES = generated.map((/** @type {any} */ each) => ({
  ...each,
  game: gameOnKnownBoard(each.game),
}));

/** @param {{mode: Mode}} each */
const isGraded = ({ mode }) => isPuzzle(mode) && SCALE.includes(gradeOf(mode));

/** @returns {Outcome[]} */
function wins() {
  const won = [...records.values().values()].filter((each) => isGraded(each) && howWon(each));
  return won.map((record) => {
    const { mode, wonAt, tries = 1 } = record;
    const isHard = howWon(record) === "helped" || tries >= MANY_TRIES;
    const isEasy = tries === 1 || movesOfWin(record) === mode.par;
    return { mode, at: wonAt ?? 0, step: isHard ? -1 : Number(isEasy) };
  });
}

/** Each try that was lost or given up, at the puzzles that are still not won. @returns {Outcome[]} */
function losses() {
  const saves = newestFirst([...games.values()].filter((entry) => isGraded(entry[1])));
  const seen = new Set();
  return saves.slice(0, RECENT_GAMES).flatMap(([, { mode, link, updated }]) => {
    const game = gameToList(link);
    const id = game && taskId({ mode, game });
    if (!id || seen.has(id) || howWon(records.values().get(id) ?? null)) return [];
    seen.add(id);
    const { setbacks = 0, helpedOn = "" } = attempts.values().get(id) ?? {};
    const count = Math.min(setbacks, MANY_TRIES) || Number(helpedOn !== "");
    return Array(count).fill({ mode, at: updated, step: -1 });
  });
}

/** A loss never raises it, and a win that came without trouble never lowers it. */
export function suitedGrade() {
  let level = 0;
  for (const { mode, step } of [...wins(), ...losses()].sort((a, b) => a.at - b.at)) {
    const gap = SCALE.indexOf(gradeOf(mode)) + step - level;
    if (step < 0 === gap < 0) level += PULL * gap;
    level = Math.min(Math.max(level, 0), GRADES.length - 1);
  }
  return GRADES[Math.round(level)];
}

/** @param {string} grade */
export const gradeBelow = (grade) => GRADES[Math.max(SCALE.indexOf(grade) - 1, 0)];

/** The latest game of "One more", if it is half played and its solution has not been seen.
 * @param {string} [grade] Only games of this grade are looked at. */
export function halfPlayed(grade) {
  const grades = grade ? [grade] : GRADES;
  const own = [...games.values()].filter(
    ([, { mode }]) => mode.kind === "endless" && grades.includes(mode.grade),
  );
  const [id, save] = newestFirst(own)[0] ?? [];
  const game = save && !save.solution && !save.closedSolution && gameToList(save.link);
  return id && game && game.jumps.length > 0 && !isOver(game)
    ? { id, game, grade: save.mode.grade }
    : null;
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
