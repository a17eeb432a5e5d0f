/** The start and goal that a board is given until the player chooses others. */

import { nearest } from "../../board/layout.js";
import { allBut, isSamePegs } from "../../game/board.js";
import { finishHoles, newGame, ONE_PEG } from "../../game/game.js";
import { namedGame, TRADITIONAL_GAME } from "../../game/named-boards.js";

/** @import {Board, Hole} from "../../game/board.js" */
/** @import {Game} from "../../game/game.js" */

/** A full board but for this hole. A well-known start has its own goal, and any other one peg.
 * @param {Board} board @param {string} hole */
export function vacancyGame(board, hole) {
  const game = newGame(board, allBut(board, [hole]));
  const known = board.name ? [namedGame(board.name), TRADITIONAL_GAME] : [];
  return known.find((each) => each.board === board && isSamePegs(each.start, game.start)) ?? game;
}

/** A drawn board starts from the most central hole that a jump can land in. @param {Board} board */
export function usualGame(board) {
  if (board.name) return namedGame(board.name);
  const { holes, jumps } = board;
  const mean = (/** @type {"x" | "y"} */ axis) =>
    holes.reduce((sum, hole) => sum + hole[axis], 0) / holes.length;
  const landings = holes.filter(({ name }) => jumps.some(({ landing }) => landing === name));
  const middle = nearest(landings.length > 0 ? landings : holes, { x: mean("x"), y: mean("y") });
  return vacancyGame(board, (middle ?? holes[0]).name);
}

/** @param {Game} game */
export function hasOneVacancy({ board, start }) {
  return start.size === board.holes.length - 1;
}

/**
 * A start and goal on a board that has been redrawn. Holes are matched by their place, since a
 * triangle's numbers shift. New holes get pegs if most of the old ones had them.
 * @param {Game} game @param {Board} board
 */
export function carriedOver(game, board) {
  if (game.board === board) return game;
  /** @param {Hole} hole */
  const oldName = ({ column, row }) =>
    game.board.holes.find((old) => old.column === column && old.row === row)?.name;
  /** @param {string[]} oldNames @param {boolean} takesNew */
  const moved = (oldNames, takesNew) =>
    board.holes.flatMap((hole) => {
      const old = oldName(hole);
      return (old === undefined ? takesNew : oldNames.includes(old)) ? [hole.name] : [];
    });
  const pegs = moved([...game.start], game.start.size * 2 > game.board.holes.length);
  const finish = moved(finishHoles(game.goal), false);
  const isPlayable = pegs.length > 0 && pegs.length < board.holes.length;
  const lesserGoal = "pegs" in game.goal ? game.goal : ONE_PEG;
  const goal = finish.length > 0 ? { finish } : lesserGoal;
  return newGame(board, isPlayable ? pegs : usualGame(board).start, goal);
}
