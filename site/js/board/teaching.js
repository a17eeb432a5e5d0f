/** Marks that explain: a patch under a block, a diamond for its helper, and a map of numbered parts. */

import { nothing, svg } from "lit-html";
import { hasMessage, t } from "../words/words.js";
import { distance, holeNamed } from "./layout.js";

/** @import {Board, Hole} from "../game/board.js" */
/** @import {Game} from "../game/game.js" */

const REGION_COLOURS = [
  "#6cc7b1",
  "#f2a65a",
  "#8fb8f0",
  "#f5e670",
  "#e79ac4",
  "#b5d96a",
  "#c0a5ee",
];
/** A little more than the distance between neighbours, and than that across a square. */
const [NEAR, DIAGONAL] = [1.1, 1.5];

/** @param {Board} board @param {string[]} names */
const holesNamed = (board, names) => names.map((name) => holeNamed(board, name));

/** A stroke of no length is not drawn everywhere. @param {Hole} a @param {Hole} b */
const stroke = (a, b) => `M${a.x} ${a.y}L${b.x} ${b.y + 0.001}`;

/** Strokes between neighbours, and across each square that has all four corners.
 * @param {Hole[]} holes */
function strokesWithin(holes) {
  /** @param {Hole} a @param {Hole} b */
  const hasCorner = (a, b) => holes.some(({ x, y }) => x === a.x && y === b.y);
  const strokes = holes.flatMap((a, index) =>
    holes
      .slice(index)
      .filter((b) => distance(a, b) < (hasCorner(a, b) && hasCorner(b, a) ? DIAGONAL : NEAR))
      .map((b) => stroke(a, b)),
  );
  return strokes.join("");
}

/** The shortest strokes that join the separate pieces of a region: necks across a corner, and
 * threads, which may pass over other holes. @param {Hole[]} holes */
function tiesBetween(holes) {
  const joined = holes.slice(0, 1);
  let [necks, threads] = ["", ""];
  while (joined.length < holes.length) {
    const [a, b] = holes
      .flatMap((b) => (joined.includes(b) ? [] : joined.map((a) => [a, b])))
      .reduce((p, q) => (distance(q[0], q[1]) < distance(p[0], p[1]) ? q : p));
    if (distance(a, b) > DIAGONAL) threads += stroke(a, b);
    else if (distance(a, b) > NEAR) necks += stroke(a, b);
    joined.push(b);
  }
  return { necks, threads };
}

/** @param {Board} board @param {string[]} [block] */
export function patch(board, block = []) {
  const path = strokesWithin(holesNamed(board, block));
  return path ? svg`<path class="patch" d=${path} />` : nothing;
}

/** @param {Board} board @param {string[]} [helpers] */
export function diamonds(board, helpers = []) {
  return helpers.map((name) => {
    const { x, y } = holeNamed(board, name);
    return svg`<path class="diamond" d="M${x - 0.27} ${y}l.27-.27 .27.27-.27.27Z" />`;
  });
}

/** One outlined shape for each region. Those with threads come last, since these cross others.
 * @param {Board} board @param {string[][]} [regions] */
export function regionPatches(board, regions = []) {
  return regions
    .map((names, index) => {
      const holes = holesNamed(board, names);
      const colour = REGION_COLOURS[index % REGION_COLOURS.length];
      const { necks, threads } = tiesBetween(holes);
      const body = strokesWithin(holes);
      const shape = (/** @type {number} */ rim) => svg`<path stroke-width=${0.86 + rim} d=${body} />
        <path stroke-width=${0.3 + rim} d=${necks} /><path stroke-width=${0.08 + rim} d=${threads} />`;
      return {
        threads,
        view: svg`<g class="region">${shape(0.1)}<g stroke=${colour}>${shape(0)}</g></g>`,
      };
    })
    .sort((a, b) => a.threads.length - b.threads.length)
    .map(({ view }) => view);
}

/** The hole that bears a region's number. @param {Board} board @param {string[]} region
 * @returns {Hole | undefined} */
export function middleHole(board, region) {
  const holes = holesNamed(board, region);
  const spread = (/** @type {Hole} */ a) => holes.reduce((sum, b) => sum + distance(a, b), 0);
  return [...holes].sort((a, b) => spread(a) - spread(b))[0];
}

/** @param {{part: {pattern: string}, number: number}} placed */
export function partTitle({ part: { pattern }, number }) {
  const id = `learn.pattern.${pattern}`;
  return t("help.part", { number, name: t(hasMessage(id) ? id : "learn.pattern.run") });
}

/** The map on a board that is played. A screen reader hears the part of every hole.
 * @param {Board} board @param {string[][]} regions */
export function mapMarks(board, regions) {
  const marks = regions.flatMap((region, index) => {
    const [number, middle] = [index + 1, middleHole(board, region)?.name];
    const label = t("board.part", { number });
    return region.map((hole) => [
      hole,
      { kind: "part", label, text: hole === middle ? String(number) : undefined },
    ]);
  });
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
