/** Opening a puzzle: a game of it that is not over goes on, and otherwise a new one begins. */

import { screenName } from "../../app/navigation.js";
import { problemKey } from "../../game/link.js";
import { gameOnKnownBoard, gameToList } from "../../solver/boards.js";
import { ask, drop } from "../../solver/service.js";
import { follow } from "../../store/store.js";
import { begin } from "../play/actions.js";
import { taskRecord } from "../play/records.js";
import { games, unfinishedGameOf } from "../play/saves.js";
import { openSaved } from "../play/saving.js";

/** @import {Game} from "../../game/game.js" */
/** @import {Puzzle} from "../../solver/answers.js" */
/** @import {Question} from "../../solver/questions.js" */
/** @import {Mode} from "../play/play.js" */

const ASKER = "puzzle";

/** Returns whether there was a game to go on with. @param {string} kind @param {string} id
 * @param {Game} [game] If it is given, a game from another start will not do. */
export function resumePuzzle(kind, id, game) {
  const saved = unfinishedGameOf({ kind, id });
  const begun = saved && gameToList(games.get(saved)?.link ?? "");
  if (!saved || (game && begun && problemKey(begun) !== problemKey(game))) return false;
  openSaved(saved);
  return true;
}

/** @param {{kind: string, id: string, par: number | null, game: Game}} puzzle */
export function openPuzzle({ kind, id, par, game }) {
  if (!resumePuzzle(kind, id, game)) begin(game, { mode: { kind, id, par } });
}

/** A day that was won keeps the puzzle that its stars are for, though an earlier release may have
 * given it another than the list does. @param {string} day */
export function wonPuzzleOf(day) {
  const record = taskRecord("daily", day);
  const game = record?.mode.par && gameToList(record.link);
  return game ? { game, mode: record.mode } : null;
}

/** Has the wheel make a puzzle, and begins it unless the player has left the screen meanwhile.
 * @param {Question<Puzzle>} question @param {(puzzle: Puzzle) => Partial<Mode>} modeOf */
export async function makePuzzle(question, modeOf) {
  const stop = follow(screenName, () => drop(ASKER));
  const puzzle = await ask(ASKER, question);
  stop();
  if (puzzle)
    begin(gameOnKnownBoard(puzzle.game), { mode: { ...modeOf(puzzle), par: puzzle.par } });
}
