/** A play is a game in a player's hands: with what can be redone, its mode and its clock. */

import { gameAfter, goalSize, isGoalMet, isOver, jumpTexts, playJumps } from "../../game/game.js";
import { problemKey } from "../../game/link.js";
import { hasTraditionalStart, TRADITIONAL_GAME } from "../../game/named-boards.js";
import { newId } from "../../storage/collection.js";

/** @import {Game} from "../../game/game.js" */
/**
 * Where a game came from. The feature that owns the kind gives its rules (`modes.js`).
 * @typedef {object} Mode
 * @property {string} kind
 * @property {string} id Of the puzzle, the lesson step or the day, which then has its own record.
 * @property {string} grade Of a puzzle that was made on request.
 * @property {number | null} par In moves.
 */
/**
 * A line that is stepped through beside the player's game, and not in it.
 * @typedef {object} Solution
 * @property {string[]} jumps From the game's start, so the first `from` are the player's own.
 * @property {number} from
 * @property {string[]} [back] Backward jumps, in the order in which they are made. They lead to the
 *   game's start, and are the first steps. `from` is then 0.
 * @property {number} step How many steps the board shows as made.
 * @property {"solver" | "plan" | "lesson" | "pasted"} source
 * @property {Part[]} [parts] The jumps after `from`, cut into blocks and runs.
 * @property {string} [closedAt] The player's jumps when it was closed, joined by commas.
 */
/**
 * @typedef {object} Part
 * @property {string} pattern
 * @property {string[]} jumps
 * @property {string[]} block
 * @property {string[]} helpers
 * @property {string[]} [homes] Where the helpers end, if that is not where they began.
 * @property {string[]} region Its holes on the map.
 */
/**
 * @typedef {object} Play
 * @property {string} id
 * @property {Game} game
 * @property {string[]} redo The jumps undone, next first.
 * @property {Mode} mode
 * @property {string} name That the player gave the board, or empty.
 * @property {string} opened The link that it was opened from, or empty.
 * @property {boolean} helped
 * @property {number[]} given The jumps of its whole line that the player did not make, by index.
 * @property {boolean} wasWon The player won it earlier, and has undone jumps since.
 * @property {boolean} isReviewed Any jump that follows is made with help.
 * @property {boolean} isPutBack Its start was reached by putting pegs back, so it earns nothing.
 * @property {number} milliseconds Played since the first jump.
 * @property {number | null} best The proven fewest pegs, where the start cannot reach the goal.
 * @property {number} [aim] The pegs that the player set out to leave, on the way to the goal.
 * @property {Solution | null} solution
 * @property {Solution | null} closedSolution It can be opened again where it was closed.
 */
/** @typedef {{mode?: Partial<Mode>, name?: string}} Origin */
/**
 * `best` is a win by the start's proven best, its goal being impossible.
 * @typedef {"goal" | "best" | "miss"} Result
 */

/** @type {Mode} */
export const FREE = { kind: "free", id: "", grade: "", par: null };

/** A game that arrives with jumps counts as helped: they were not played here.
 * @param {Game} game @param {Origin} origin @returns {Play} */
export function newPlay(game, { mode, name = "" } = {}) {
  const fewest = goalSize(TRADITIONAL_GAME.goal);
  return {
    id: newId(),
    game,
    redo: [],
    mode: { ...FREE, ...mode },
    name,
    opened: "",
    helped: game.jumps.length > 0,
    given: [...game.jumps.keys()],
    wasWon: false,
    isReviewed: false,
    isPutBack: false,
    milliseconds: 0,
    best: hasTraditionalStart(game) && goalSize(game.goal) < fewest ? fewest : null,
    solution: null,
    closedSolution: null,
  };
}

/** Playing the jump that Redo would play keeps the rest of the line.
 * @param {Play} play @param {string} text @returns {Play} */
export function withJump(play, text) {
  const next = { ...play, game: playJumps(play.game, [text]) };
  if (play.redo[0] === text) return { ...next, redo: play.redo.slice(1) };
  const given = play.given.filter((index) => index < play.game.jumps.length);
  return { ...next, redo: [], given };
}

/** The game with everything redone. @param {Play} play */
export function wholeLine(play) {
  return playJumps(play.game, play.redo);
}

/** Undo or redo until `count` jumps stand. @param {Play} play @param {number} count
 * @returns {Play} */
export function atJump(play, count) {
  const line = wholeLine(play);
  return {
    ...play,
    game: gameAfter(line, count),
    redo: jumpTexts(line.jumps.slice(count)),
    wasWon: play.wasWon || (play.given.length === 0 && isWon({ ...play, game: line })),
  };
}

/** @param {Play} play @returns {Play} */
export function restarted(play) {
  const { best, isPutBack, aim } = play;
  return { ...newPlay(gameAfter(play.game, 0), play), best, isPutBack, ...(aim && { aim }) };
}

/** Whether any jump has been played, even if it has been undone.
 * @param {Pick<Play, "game" | "redo">} play */
export function isBegun({ game, redo }) {
  return game.jumps.length + redo.length > 0;
}

/** The play with this solution put away. @param {Play} play @param {Solution | null} solution
 * @returns {Play} */
export function withClosed(play, solution) {
  const closedAt = `${jumpTexts(play.game.jumps)}`;
  const closedSolution = solution ? { ...solution, closedAt } : play.closedSolution;
  return { ...play, solution: null, closedSolution };
}

/** The solution that was closed at this very position, or null. @param {Play} play
 * @returns {Solution | null} */
export function closedHere({ game, closedSolution }) {
  if (!closedSolution) return null;
  const here = `${jumpTexts(game.jumps)}`;
  const { closedAt = here, ...solution } = closedSolution;
  return closedAt === here ? solution : null;
}

/** Whether it holds anything that a player would miss.
 * @param {Pick<Play, "game" | "redo" | "solution" | "closedSolution">} play */
export const isTouched = (play) => isBegun(play) || !!(play.solution ?? play.closedSolution);

/** @param {Solution} solution */
export const stepCount = ({ jumps, from, back = [] }) => back.length + jumps.length - from;

/** The jumps from the game's start after this many steps. A backward step takes the last one off.
 * @param {Solution} solution @param {number} step */
export function lineAtStep({ jumps, from, back = [] }, step) {
  if (step < back.length) return back.slice(step).reverse();
  return jumps.slice(0, from + step - back.length);
}

/** What is to be done after this many steps: `jump` is undefined at the end.
 * @param {Solution} solution @returns {{jump: string, isBack: boolean}} */
export function nextStep({ jumps, from, back = [], step: reached }, step = reached) {
  return { jump: [...back, ...jumps.slice(from)][step], isBack: step < back.length };
}

/** The game after this many steps of a solution, or all of them.
 * @param {Game} game @param {Solution} solution */
export function gameAtStep(game, solution, step = stepCount(solution)) {
  return playJumps(gameAfter(game, 0), lineAtStep(solution, step));
}

/** The game on the board: the player's, or the step reached in a solution. @param {Play} play */
export function shownGame({ game, solution }) {
  return solution ? gameAtStep(game, solution, solution.step) : game;
}

/** The same text for all games of one puzzle, lesson step or day, or else of one start and goal.
 * @param {Pick<Play, "mode" | "game">} play */
export const taskId = ({ mode, game }) => (mode.id ? idOfTask(mode) : problemKey(game));

/** @param {Pick<Mode, "kind" | "id">} mode */
export const idOfTask = ({ kind, id }) => `${kind}.${id}`;

/** The game to be won: where the start cannot reach the goal, its proven best takes the goal's place.
 * @param {Pick<Play, "game" | "best">} play @returns {Game} */
export function gameToWin({ game, best }) {
  return best === null ? game : { ...game, goal: { pegs: best } };
}

/** The one judge of how a game ended, for its headline, its record and its tick. Null until it has.
 * @param {Pick<Play, "game" | "best">} play @returns {Result | null} */
export function resultOf({ game, best }) {
  if (isGoalMet(game)) return "goal";
  if (game.pegs.size === best && game.jumps.length > 0) return "best";
  return isOver(game) ? "miss" : null;
}

/** The aim that a lost game missed, or else one peg fewer than it left. There is none if that is known
 * to be out of reach or beside the goal. @param {Play} play */
export function nextAim({ game, best, aim: missed }) {
  const aim = Math.min(game.pegs.size - 1, missed ?? game.pegs.size);
  return aim >= (best ?? goalSize(game.goal)) ? aim : undefined;
}

/** @param {Pick<Play, "game" | "best">} play */
export function isWon(play) {
  return ["goal", "best"].includes(resultOf(play) ?? "");
}
