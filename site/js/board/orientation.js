/** A board turned or mirrored is the same board with its holes in other places, so all that is
 * drawn on it, and every tap and key, follows by itself. */

import { GRIDS } from "../game/board.js";
import { distance, frameOf } from "./layout.js";

/** @import {Board} from "../game/board.js" */
/** @import {Point} from "./layout.js" */
/** @typedef {{degrees: number, isMirrored: boolean}} Orientation Mirrored, then turned clockwise. */

/** @type {Orientation} */
export const UPRIGHT = { degrees: 0, isMirrored: false };

/** @param {Orientation} a @param {Orientation} b */
export const isSameWay = (a, b) => a.degrees === b.degrees && a.isMirrored === b.isMirrored;

/** One step clockwise, after which rows are level again.
 * @param {Orientation} orientation @param {Board} board @returns {Orientation} */
export function turned({ degrees, isMirrored }, { grid }) {
  return { degrees: (degrees + (GRIDS[grid].isTriangular ? 120 : 90)) % 360, isMirrored };
}

/** Upright first. @param {Board} board */
export function everyTurn(board) {
  const turns = [UPRIGHT];
  for (let next = turned(UPRIGHT, board); next.degrees; next = turned(next, board))
    turns.push(next);
  return turns;
}

/** Left and right change places as they are seen, however the board is turned.
 * @param {Orientation} orientation @returns {Orientation} */
export function mirrored({ degrees, isMirrored }) {
  return { degrees: (360 - degrees) % 360, isMirrored: !isMirrored };
}

/** @param {Board} board @param {Orientation} orientation @returns {Board} */
export function oriented(board, { degrees, isMirrored }) {
  const [cos, sin] = [Math.cos, Math.sin].map((wave) => wave((degrees * Math.PI) / 180));
  const flip = isMirrored ? -1 : 1;
  const tidy = (/** @type {number} */ length) => Math.round(length * 1e4) / 1e4;
  /** @template {Point} T @param {T} point @returns {T} */
  const move = (point) => ({
    ...point,
    x: tidy(flip * point.x * cos - point.y * sin),
    y: tidy(flip * point.x * sin + point.y * cos),
  });
  const { corners, radius } = frameOf(board);
  const frame = { corners: corners.map(move), radius };
  if (isMirrored) frame.corners.reverse();
  return { ...board, holes: board.holes.map(move), frame };
}

/** Where each hole goes, or null if the board does not look the same that way round.
 * @param {Board} board @param {Orientation} orientation @returns {Record<string, string> | null} */
export function imageOf(board, orientation) {
  const [from, to] = [oriented(board, orientation), board].map(({ holes }) => {
    const [left, top] = [
      Math.min(...holes.map(({ x }) => x)),
      Math.min(...holes.map(({ y }) => y)),
    ];
    return holes.map(({ name, x, y }) => ({ name, x: x - left, y: y - top }));
  });
  const pairs = from.map((hole) => [
    hole.name,
    to.find((each) => distance(each, hole) < 0.1)?.name,
  ]);
  return pairs.every(([, name]) => name) ? Object.fromEntries(pairs) : null;
}
