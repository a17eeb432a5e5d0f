/** Where a board's hole names are written: on the wood, clear of the pegs and the arrows. */

import { GRIDS } from "../game/board.js";

/** @import {Board} from "../game/board.js" */

/**
 * A number stands under its hole. Letters and digits head their columns and rows, as in chess.
 * @param {Board} board As it is seen. @param {number} degrees How far it is turned.
 */
export function nameSpots({ grid, holes }, degrees) {
  return holes.flatMap(({ name, x, y }) => {
    if (GRIDS[grid].isTriangular) return [{ text: name, x, y: y + 0.5 }];
    const [letter, digits] = [name[0], name.slice(1)];
    const [above, left] = degrees % 180 ? [digits, letter] : [letter, digits];
    return [
      ...(holes.some((h) => h.x === x && h.y < y) ? [] : [{ text: above, x, y: y - 0.65 }]),
      ...(holes.some((h) => h.y === y && h.x < x) ? [] : [{ text: left, x: x - 0.63, y }]),
    ];
  });
}
