/** What is seen, heard and felt when a board's position changes. */

import { startsMove } from "../game/game.js";
import { holeNamed } from "./layout.js";
import * as motion from "./motion.js";

/** @import {Board, Jump, Pegs} from "../game/board.js" */
/** @import {BoardModel} from "./model.js" */
/** @import {Rim} from "./rim.js" */
/**
 * @typedef {object} Scene
 * @property {Board} board As it is turned.
 * @property {(hole: string) => HTMLElement} pegAt
 * @property {HTMLElement[]} captured The pegs in the rim.
 * @property {Rim} rim
 * @property {"tapped" | "dropped" | null} byHand How the jump was made, if on this board.
 */

/** @typedef {typeof import("./flourishes.js")} Flourishes */

const fetched = { flourishes: /** @type {Flourishes | null} */ (null) };

/** At once if they are here: some browsers start sound only within a gesture.
 * @param {(flourishes: Flourishes) => void} use */
export async function withFlourishes(use) {
  fetched.flourishes ??= await import("./flourishes.js").catch(() => null);
  if (fetched.flourishes) use(fetched.flourishes);
}

/** The jumps that the last peg to jump has made in a row. @param {Jump[]} jumps */
export function lastRun(jumps) {
  let first = Math.max(jumps.length - 1, 0);
  while (!startsMove(jumps, first)) first--;
  return jumps.slice(first);
}

/** @param {BoardModel} old @param {BoardModel} model @param {Scene} scene */
export function showChange(old, model, scene) {
  const { board, pegAt, byHand } = scene;
  const changed = board.names.filter((name) => old.pegs.has(name) !== model.pegs.has(name));
  const isForward = model.pegs.size < old.pegs.size;
  const isSameGame = byHand !== null || old.gameId === model.gameId;
  const jump = isSameGame && jumpBetween(board, changed, isForward ? old.pegs : model.pegs);
  if (!jump) {
    for (const name of changed) (model.pegs.has(name) ? motion.arrive : motion.leave)(pegAt(name));
    for (const peg of scene.captured.slice(old.jumps?.length)) motion.arrive(peg);
    return;
  }
  const [from, to] = isForward ? [jump.origin, jump.landing] : [jump.landing, jump.origin];
  motion.stop(pegAt(from));
  motion.stop(pegAt(jump.over));
  if (byHand === "dropped") motion.settle(pegAt(to));
  else motion.hop(pegAt(to), holeNamed(board, from), holeNamed(board, to));
  if (!model.jumps) (isForward ? motion.leave : motion.arrive)(pegAt(jump.over));
  const isWin = Boolean(isForward && model.isWon && !old.isWon);
  const [landed, jumped] = [pegAt(to), pegAt(jump.over)];
  const run = isForward ? lastRun(model.jumps ?? [jump]).length : 0;
  withFlourishes(({ showCapture, celebrate, sound }) => {
    if (old.jumps && model.jumps) showCapture(jump.over, jumped, old.jumps, model.jumps, scene);
    if (isWin) celebrate(landed, scene.captured);
    if (model.hasSound) sound(run, isWin, byHand);
  });
}

/** @param {Board} board @param {string[]} changed @param {Pegs} fuller The position before it. */
function jumpBetween(board, changed, fuller) {
  /** @param {Jump} jump */
  const explains = ({ origin, over, landing }) =>
    [origin, over, landing].every((hole) => changed.includes(hole)) &&
    fuller.has(origin) &&
    fuller.has(over) &&
    !fuller.has(landing);
  return changed.length === 3 ? board.jumps.find(explains) : undefined;
}
