/** Marks that explain: a patch under a block, a diamond for its helper, and a map of numbered parts. */

import { nothing, svg } from "lit-html";
import { hasMessage, t } from "../words/words.js";
import { distance, holeNamed } from "./layout.js";

/** @import {Board, Hole} from "../game/board.js" */
/** @import {Game} from "../game/game.js" */

const REGION_COLOURS = 7;

/** A thick stroke between neighbours, and across each square that has all four corners.
 * @param {Board} board @param {string[]} [block] */
export function patch(board, block = [], look = "") {
  const holes = block.map((name) => holeNamed(board, name));
  /** @param {Hole} a @param {Hole} b */
  const hasCorner = (a, b) => holes.some(({ x, y }) => x === a.x && y === b.y);
  const strokes = holes.flatMap((a, index) =>
    holes
      .slice(index)
      .filter((b) => distance(a, b) < (hasCorner(a, b) && hasCorner(b, a) ? 1.5 : 1.1))
      .map((b) => `M${a.x} ${a.y}L${b.x} ${b.y + 0.001}`),
  );
  return holes.length > 0 ? svg`<path class="patch ${look}" d=${strokes.join("")} />` : nothing;
}

/** @param {Board} board @param {string[]} [helpers] */
export function diamonds(board, helpers = []) {
  return helpers.map((name) => {
    const { x, y } = holeNamed(board, name);
    return svg`<path class="diamond" d="M${x - 0.27} ${y}l.27-.27 .27.27-.27.27Z" />`;
  });
}

/** @param {Board} board @param {string[][]} [regions] */
export function regionPatches(board, regions = []) {
  return regions.map((holes, index) => patch(board, holes, `region-${index % REGION_COLOURS}`));
}

/** Each hole's part, counted from 1. @param {string[][]} regions @returns {[string, number][]} */
export const partNumbers = (regions) =>
  regions.flatMap((holes, index) => holes.map((hole) => /** @type {any} */ ([hole, index + 1])));

/** @param {{part: {pattern: string}, number: number}} placed */
export function partTitle({ part: { pattern }, number }) {
  const id = `learn.pattern.${pattern}`;
  return t("help.part", { number, name: t(hasMessage(id) ? id : "learn.pattern.run") });
}

/** The map on a board that is played. @param {string[][]} regions */
export function mapMarks(regions) {
  const marks = partNumbers(regions).map(([hole, number]) => [
    hole,
    { kind: "part", text: String(number), label: t("board.part", { number }) },
  ]);
  return { regions, marks: Object.fromEntries(marks) };
}

/** A diamond follows each helper until it is taken, and goes to the peg that fills its home.
 * @param {{block: string[], helpers: string[], homes?: string[]}} part
 * @param {Game} game @param {number} begunAt In jumps. */
export function blockMarks({ block, helpers, homes = helpers }, { board, jumps, pegs }, begunAt) {
  let away = helpers;
  for (const { origin, over, landing } of jumps.slice(begunAt)) {
    away = away.filter((hole) => hole !== over).map((hole) => (hole === origin ? landing : hole));
  }
  return {
    block,
    helpers: [...new Set([...away, ...homes])].filter((hole) => pegs.has(hole)),
    homes: board.names.filter((hole) => homes.includes(hole) && !pegs.has(hole)),
  };
}
