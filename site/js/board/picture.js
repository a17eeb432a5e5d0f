/** A small still picture of a position, for lists and for print. */

import { html, nothing, svg } from "lit-html";
import { finishHoles } from "../game/game.js";
import { arrow, diagonals } from "./holes.js";
import { holeNamed, layOut, viewBox } from "./layout.js";
import { diamonds, partNumbers, patch, regionPatches } from "./teaching.js";

/** @import {Hole, Jump} from "../game/board.js" */
/** @import {Game} from "../game/game.js" */
/** @import {BoardModel} from "./model.js" */
/** @typedef {{jump?: Jump, safe?: Jump[], losing?: Jump[]}} Arrows */

/** WebKit draws no text whose font size is a fraction of a pixel, so it is set large and shrunk.
 * @param {string | number} text @param {string} look @param {number} x @param {number} y */
const label = (text, look, x, y) =>
  svg`<text class=${look} transform="translate(${x} ${y}) scale(0.025)">${text}</text>`;

/** @param {Game} game
 * @param {Pick<BoardModel, "holeNames" | "block" | "helpers" | "regions"> & Arrows} extras */
export function picture({ board, pegs, goal }, extras = {}) {
  const { jump, safe = [], losing = [], holeNames, block, helpers, regions = [] } = extras;
  const numbers = partNumbers(regions).map(([name, number]) => {
    const { x, y } = holeNamed(board, name);
    return label(number, "number", x, y + 0.2);
  });
  const layout = layOut(board);
  // A number stands on its patch in place of the peg, so that the part's shape shows.
  const plain = board.holes.filter(({ name }) => !regions.flat().includes(name));
  const holes = plain.map(({ name, x, y }) => {
    const [kind, radius] = pegs.has(name) ? ["filled", 0.37] : ["empty", 0.17];
    const isGoal = finishHoles(goal).includes(name);
    return svg`<circle class=${kind} cx=${x} cy=${y} r=${radius} />
      ${isGoal ? svg`<circle class="goal" cx=${x} cy=${y} r="0.45" />` : nothing}`;
  });
  /** @param {Hole} hole */
  const nameOf = ({ name, x, y }) => label(name, pegs.has(name) ? "on-peg" : "", x, y + 0.13);
  return html`<svg class="picture" viewBox=${viewBox(layout)} aria-hidden="true">
    <path class="slab" d=${layout.outline(0.1)} />
    ${diagonals(board)}${patch(board, block)}${regionPatches(board, regions)}${holes}${numbers}
    ${diamonds(board, helpers)}${losing.map((each) => arrow(board, each, "mistake"))}
    ${safe.map((each) => arrow(board, each))}
    ${jump ? arrow(board, jump) : nothing}${holeNames ? board.holes.map(nameOf) : nothing}
  </svg>`;
}
