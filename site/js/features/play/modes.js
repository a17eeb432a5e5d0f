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
 * What a mode shows in place of the usual. Whatever it leaves out stays as in a free game.
 * @typedef {object} ModeView
 * @property {Task | null} [task] Under the title, in place of the goal.
 * @property {unknown} [counts] Beside the title.
 * @property {Partial<BoardModel>} [marks] On the board.
 * @property {unknown} [panel] Under the board.
 * @property {Onward | null} [onward] The main button, in place of Hint and Solve. It leads the end card.
 * @property {Message | null} [status] In place of all that is said of the position.
 * @property {string} [intro] Said before the first jump, in place of the rule.
 * @property {string} [moral] Said after a win.
 * @property {string} [event] A milestone that this win is, which crowns the end card.
 * @property {unknown} [earned] On the end card, under the result.
 * @property {() => import("./share.js").Shared} [shared] What the end card's Share sends.
 * @property {unknown[]} [suggestions] Further buttons, under the status.
 * @property {string[] | null} [line] The rest of the line that is taught, which Hint and Solve keep to.
 */
/**
 * @typedef {object} ModeRules
 * @property {"puzzle" | "lesson"} [family] Both are set tasks: their start can be won, so anything
 *   but the goal is a plain miss. A lesson also has no coach, and is ticked off but sets no best.
 * @property {(mode: Mode, game: Game | null) => string} [title]
 * @property {(play: Play) => ModeView} [view] It must not act.
 * @property {(play: Play, jump: string | null) => boolean} [intercept] Is given each jump first, and
 *   Hint as null. True if it has dealt with it.
 * @property {(mode: Mode) => "unaided" | "helped"} [winsAtMost] For a lesson that is a whole game:
 *   the most that its win counts as among the player's wins.
 */

const modes = slice("modes", { rules: /** @type {Record<string, ModeRules>} */ ({}) });

/** @param {Record<string, ModeRules>} rules By kind. */
export const registerModes = (rules) => modes.set({ rules });

/** @param {Mode} mode @returns {ModeRules} */
export function rulesOf({ kind }) {
  const { rules } = modes.get();
  return Object.hasOwn(rules, kind) ? rules[kind] : {};
}

/** @param {Play} play @returns {ModeView} */
export const viewOf = (play) => rulesOf(play.mode).view?.(play) ?? {};

/** @param {Mode} mode */
export const isSetTask = (mode) => rulesOf(mode).family !== undefined;

/** @param {Mode} mode */
export const isPuzzle = (mode) => rulesOf(mode).family === "puzzle";

/** @param {Mode} mode */
export const isLesson = (mode) => rulesOf(mode).family === "lesson";

/** @param {{mode: Mode, name: string, game: Game | null}} play */
export function titleOf({ mode, name, game }) {
  return rulesOf(mode).title?.(mode, game) || boardTitle(game?.board, name);
}

/** A lesson judges its own jumps, so the coach stays out of it. @param {Play} play */
export const isCoached = ({ mode }) => settings().coach && !isLesson(mode);

/** Whether there are lessons for this board, which is known before they are fetched.
 * @param {import("../../game/board.js").Board} board */
export const isTaught = ({ name }) => hasMessage(`learn.board.${name}`);
