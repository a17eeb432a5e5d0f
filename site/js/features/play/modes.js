/** A mode's rules say how its games differ from a free one. `main.js` hands in the table of them. */

import { slice } from "../../store/store.js";
import { boardTitle } from "../../words/game.js";
import { hasMessage } from "../../words/words.js";
import { settings } from "../settings/settings.js";

/** @import {Message} from "../../app/status.js" */
/** @import {BoardModel} from "../../board/model.js" */
/** @import {Game} from "../../game/game.js" */
/** @import {Mode, Play} from "./play.js" */
/** @typedef {{label: string, run: () => unknown}} Onward */
/**
 * @typedef {object} Task
 * @property {string} text
 * @property {string[]} [all] The texts of this game. Room is kept for each, so the board stays put.
 */
/**
 * All are optional. Only `onJump` and `hint` may act.
 * @typedef {object} ModeRules
 * @property {(mode: Mode, game: Game | null) => string} [title]
 * @property {(play: Play) => Task | null} [task] In place of the goal, under the title.
 * @property {(play: Play) => string} [intro] Said before the first jump, in place of the rule.
 * @property {(play: Play) => string} [moral] Said after a win.
 * @property {(play: Play) => unknown} [progress] In place of the counts.
 * @property {boolean} [isSetTask] Its start can be won, so anything but its goal is a plain miss.
 * @property {boolean} [isExercise] It has no coach, and its records tick it off but are not bests.
 * @property {(mode: Mode) => "unaided" | "helped"} [winsAtMost] For an exercise that is a whole
 *   game: the most that its win counts as among the player's wins.
 * @property {(play: Play) => Message | null} [status] In place of what is said of the position.
 * @property {(play: Play, shown: Game) => Partial<BoardModel>} [board] Marks and arrows.
 * @property {(play: Play) => unknown} [panel] Set under the board.
 * @property {(play: Play) => Onward | null} [onward] The main button, in place of Hint and Solve.
 * @property {(play: Play) => unknown[]} [suggestions] Further buttons, under the status.
 * @property {(mode: Mode, game: Game) => string[] | null} [line] The rest of the line that is being
 *   taught, which Hint and Solve keep to.
 * @property {(play: Play, jump: string) => boolean} [onJump] True if it has dealt with the jump.
 * @property {(play: Play) => boolean} [hint] True if it has dealt with Hint.
 */

const modes = slice("modes", { rules: /** @type {Record<string, ModeRules>} */ ({}) });

/** @param {Record<string, ModeRules>} rules By kind. */
export const registerModes = (rules) => modes.set({ rules });

/** @param {Mode} mode @returns {ModeRules} */
export function rulesOf({ kind }) {
  const { rules } = modes.get();
  return Object.hasOwn(rules, kind) ? rules[kind] : {};
}

/** @param {{mode: Mode, name: string, game: Game | null}} play */
export function titleOf({ mode, name, game }) {
  return rulesOf(mode).title?.(mode, game) || boardTitle(game?.board, name);
}

/** An exercise judges its own jumps, so the coach stays out of it. @param {Play} play */
export const isCoached = ({ mode }) => settings().coach && !rulesOf(mode).isExercise;

/** @param {Mode} mode */
export const isPuzzle = (mode) => !!rulesOf(mode).isSetTask && !rulesOf(mode).isExercise;

/** Whether there are lessons for this board, which is known before they are fetched.
 * @param {import("../../game/board.js").Board} board */
export const isTaught = ({ name }) => hasMessage(`learn.board.${name}`);
