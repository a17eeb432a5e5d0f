/** A small still picture of a position, for lists and for print. */

import { html, nothing, svg } from "lit-html";
import { finishHoles } from "../game/game.js";
import { circle } from "../ui/icons.js";
import { arrow, diagonals } from "./holes.js";
import { layOut, viewBox } from "./layout.js";
import { diamonds, middleHole, patch, regionPatches } from "./teaching.js";

/** @import {Hole, Jump} from "../game/board.js" */
/** @import {Game} from "../game/game.js" */
/** @import {BoardModel} from "./model.js" */

/** WebKit draws no text whose font size is a fraction of a pixel, so it is set large and shrunk.
 * @param {string | number} text @param {string} look @param {number} x @param {number} y */
const label = (text, look, x, y) =>
  svg`<text class=${look} transform="translate(${x} ${y}) scale(0.025)">${text}</text>`;

/** @param {Game} game
 * @param {Pick<BoardModel, "holeNames" | "block" | "helpers" | "regions"> & {jump?: Jump}} extras */
export function picture({ board, pegs, goal }, extras = {}) {
  const { jump, holeNames, block, helpers, regions = [] } = extras;
  const numbers = regions.map((region, index) => {
    const hole = middleHole(board, region);
    if (!hole) return nothing;
    return svg`<circle class="number-disc" cx=${hole.x} cy=${hole.y} r="0.35" />
      ${label(index + 1, "number", hole.x, hole.y + 0.2)}`;
  });
  const layout = layOut(board);
  const mapped = regions.flat();
  // One path for each kind, since a list of pictures would otherwise hold thousands of elements.
  /** @param {string} look @param {(name: string) => number | false} radius */
  const discs = (look, radius) => {
    const circles = board.holes.map(({ name, x, y }) => {
      const r = radius(name);
      return r ? circle(x, y, r) : "";
    });
    return svg`<path class=${look} d=${circles.join("")} />`;
  };
  const holes = [
    discs("empty", (name) => !pegs.has(name) && 0.17),
    // A peg in a region is small, so that the region's shape shows.
    discs("filled", (name) => pegs.has(name) && (mapped.includes(name) ? 0.22 : 0.37)),
    discs("goal", (name) => finishHoles(goal).includes(name) && 0.45),
  ];
  /** @param {Hole} hole */
  const nameOf = ({ name, x, y }) => label(name, pegs.has(name) ? "on-peg" : "", x, y + 0.13);
  return html`<svg class="picture" viewBox=${viewBox(layout)} aria-hidden="true">
    <path class="slab" d=${layout.outline(0.1)} />
    ${diagonals(board)}${patch(board, block)}${regionPatches(board, regions)}${holes}${numbers}
    ${diamonds(board, helpers)}${jump ? arrow(board, jump) : nothing}${holeNames ? board.holes.map(nameOf) : nothing}
  </svg>`;
}
