/** A board as the wheel exports it. The page knows no geometry: it looks jumps up in this data. */

import generated from "generated/grids";
import { fromMask, toMask } from "./mask.js";

/** @typedef {string} Grid A key of `GRIDS`. */
/** @typedef {{name: string, column: number, row: number, x: number, y: number}} Hole */
/** @typedef {{origin: string, over: string, landing: string, text: string}} Jump */
/** @typedef {ReadonlySet<string>} Pegs */
/** @typedef {{grid: Grid, shape: string}} Shape */
/** @typedef {{corners: {x: number, y: number}[], radius: number}} Frame The wood is all that lies
 *   within `radius` of a point, or of a convex polygon whose corners are given clockwise. */
/** @typedef {Shape & {name: string | null, holes: Hole[], jumps: number[][], code?: string,
 *   frame?: Frame}} BoardData Data saved by version 1.0 has no `code` or `frame`. */
/**
 * @typedef {object} Board
 * @property {string | null} name Null for a drawn board.
 * @property {string} code The board's field in a link.
 * @property {Grid} grid
 * @property {string} shape Rows joined by `/`, with `.` for a hole and `-` for none.
 * @property {Hole[]} holes
 * @property {string[]} names
 * @property {Jump[]} jumps
 * @property {Frame} [frame]
 */

export const { grids: GRIDS, limits: LIMITS } = generated;

/** @param {BoardData} data @returns {Board} */
export function boardFromData(data) {
  const names = data.holes.map((hole) => hole.name);
  const jumps = data.jumps.map((indexes) => {
    const [origin, over, landing] = indexes.map((index) => names[index]);
    return { origin, over, landing, text: `${origin}-${landing}` };
  });
  return { ...data, code: data.code ?? shapeCode(data), names, jumps };
}

/** @param {Shape} drawn */
export function shapeCode({ grid, shape }) {
  const rows = shape.split("/");
  const { letter, isTriangular } = GRIDS[grid];
  const size = isTriangular ? rows.length : `${rows[0].length}x${rows.length}`;
  return `${letter}${size}-${toMask([...rows.join("")].map((cell) => cell === "."))}`;
}

/** The shape that a drawn board's code stands for, or null. @param {string} code
 * @returns {Shape | null} */
export function shapeFromCode(code) {
  const match = /^([a-z])(?:([1-9][0-9]?)x)?([1-9][0-9]?)-([0-9a-z]{1,50})$/.exec(code);
  if (!match) return null;
  const [, letter, width, height, mask] = match;
  const grid = Object.keys(GRIDS).find((name) => GRIDS[name].letter === letter);
  if (!grid || GRIDS[grid].isTriangular !== !width) return null;
  const widths = Array.from({ length: Number(height) }, (_, y) => Number(width ?? y + 1));
  if (Math.max(widths.length, ...widths) > LIMITS.side) return null;
  const cellCount = widths.reduce((sum, cells) => sum + cells);
  const bits = fromMask(mask, cellCount) ?? [];
  const holeCount = bits.filter(Boolean).length;
  if (holeCount === 0 || holeCount > LIMITS.holes) return null;
  const cells = bits.map((isHole) => (isHole ? "." : "-"));
  return { grid, shape: widths.map((count) => cells.splice(0, count).join("")).join("/") };
}

/** @param {Board} board @param {string} rows @returns {Pegs} */
export function pegsFromRows(board, rows) {
  const cells = rows.split("/");
  const filled = board.holes.filter(({ column, row }) => cells[row][column] === "o");
  return new Set(filled.map((hole) => hole.name));
}

/** @param {Board} board @param {Pegs} pegs */
export function pegsToRows(board, pegs) {
  const cells = board.shape.split("/").map((row) => [...row]);
  for (const { name, column, row } of board.holes) if (pegs.has(name)) cells[row][column] = "o";
  return cells.map((row) => row.join("")).join("/");
}

/** Every hole but those given. @param {Board} board @param {Iterable<string>} holes */
export function allBut(board, holes) {
  const excluded = new Set(holes);
  return board.names.filter((name) => !excluded.has(name));
}

/** Whether the hole lies at the very middle of the board. @param {Board} board @param {string} name */
export function isCentre({ holes, names }, name) {
  const { x, y } = holes[names.indexOf(name)];
  const [dx, dy] = holes.reduce(([a, b], hole) => [a + hole.x - x, b + hole.y - y], [0, 0]);
  return Math.hypot(dx, dy) < 0.1;
}

/** @param {Pegs} a @param {Pegs} b */
export function isSamePegs(a, b) {
  return a === b || (a.size === b.size && [...a].every((hole) => b.has(hole)));
}
