/** The pieces that several of these screens share. */

import { BOARD_NAMES, namedGame } from "../../game/named-boards.js";
import { knownBoard } from "../../solver/boards.js";
import { stateOf } from "../../solver/service.js";
import { button, dropDown } from "../../ui/controls.js";
import { boardTitle } from "../../words/game.js";
import { t } from "../../words/words.js";
import { currentPlay } from "../play/state.js";
import { undo } from "./draft.js";

/** @import {Board} from "../../game/board.js" */
/** @import {Verdict} from "../../game/game.js" */
/** @import {Question} from "../../solver/questions.js" */
/** @import {Draft} from "./draft.js" */
/** @typedef {{board: Board, name: string}} Chosen */

/** The board in a screen's params, or else the one in play.
 * @param {{board?: string, name?: string}} params @returns {Chosen} */
export function chosenBoard({ board: code = "", name = "" }) {
  const [board, play] = [knownBoard(code), currentPlay()];
  return board ? { board, name } : { board: play.game.board, name: play.name };
}

/** The named boards, after the one in play if that is the player's own.
 * @param {Chosen} chosen @param {(chosen: Chosen) => void} onChange */
export function boardChooser(chosen, onChange) {
  const valueFor = (/** @type {Chosen} */ { board, name }) =>
    name || !board.name ? `${board.code} ${name}` : board.name;
  const named = BOARD_NAMES.map((name) => ({ board: namedGame(name).board, name: "" }));
  const own = [chosen, chosenBoard({})].filter(({ board, name }) => name || !board.name);
  const all = Object.fromEntries([...own, ...named].map((each) => [valueFor(each), each]));
  const titles = Object.entries(all).map(([key, { board, name }]) => [
    key,
    boardTitle(board, name),
  ]);
  return dropDown(t("boards.board"), Object.fromEntries(titles), valueFor(chosen), (value) =>
    onChange(all[value]),
  );
}

/** @param {Draft} draft */
export function undoButton({ past }) {
  return button(t("app.undo"), undo, { disabled: past.length === 0 });
}

/** @param {Question<any>[]} asked */
export function isSearching(...asked) {
  return asked.some((question) => ["unasked", "running"].includes(stateOf(question).status));
}

/** An open verdict is "not known" only once the search has ended.
 * @param {Verdict} verdict @param {boolean} isBusy */
export function findingOf(verdict, isBusy) {
  return verdict === "undecided" && isBusy ? "searching" : verdict;
}
