/** A board that is being drawn: cells painted on a sheet. Only the wheel can work out its jumps. */

import { boardFromData, GRIDS, shapeCode } from "../../game/board.js";

/** @import {Board, Grid, Hole, Shape} from "../../game/board.js" */
/**
 * @typedef {object} Drawing
 * @property {Grid} grid
 * @property {number} width A triangle's follows from its height.
 * @property {number} height
 * @property {string[]} cells Each as `column,row`. Those off the sheet return when it grows again.
 */

/** @type {Drawing} */
export const BLANK = { grid: "square", width: 7, height: 7, cells: [] };

/** A board's view starts afresh with each new board, so each sheet is made once.
 * @type {Map<string, Board>} */
const sheets = new Map();

/** @param {Pick<Hole, "column" | "row">} place */
export const cellOf = ({ column, row }) => `${column},${row}`;

/** @param {Drawing} drawing */
function placesByRow({ grid, width, height }) {
  return Array.from({ length: height }, (_, row) =>
    Array.from({ length: GRIDS[grid].isTriangular ? row + 1 : width }, (_, column) => ({
      column,
      row,
    })),
  );
}

/** @param {Drawing} drawing @returns {Shape} */
function shapeOf(drawing) {
  const cells = new Set(drawing.cells);
  const rows = placesByRow(drawing).map((row) =>
    row.map((place) => (cells.has(cellOf(place)) ? "." : "-")).join(""),
  );
  return { grid: drawing.grid, shape: rows.join("/") };
}

/** @param {Drawing} drawing */
export const codeOf = (drawing) => shapeCode(shapeOf(drawing));

/** @param {Shape} board @returns {Drawing} */
export function drawingOf({ grid, shape }) {
  const rows = shape.split("/");
  const cells = rows.flatMap((text, row) =>
    [...text].flatMap((cell, column) => (cell === "." ? [cellOf({ column, row })] : [])),
  );
  return { grid, width: rows[rows.length - 1].length, height: rows.length, cells };
}

/** The drawn board without its jumps, which is enough to write its link. @param {Drawing} drawing */
export function outlineOf(drawing) {
  return boardFromData({ ...shapeOf(drawing), name: null, holes: holesOf(drawing), jumps: [] });
}

/** The sheet's cells that are painted. @param {Drawing} drawing */
export function holesOf(drawing) {
  const cells = new Set(drawing.cells);
  return sheetOf(drawing).holes.filter((hole) => cells.has(cellOf(hole)));
}

/** Every cell that can be painted, as a board with no jumps. @param {Drawing} drawing */
export function sheetOf(drawing) {
  const key = [drawing.grid, drawing.width, drawing.height].join(" ");
  const sheet = sheets.get(key) ?? newSheet(drawing);
  sheets.set(key, sheet);
  return sheet;
}

/** @param {Drawing} drawing */
function newSheet(drawing) {
  const { isTriangular, slant, rowHeight } = GRIDS[drawing.grid];
  const places = placesByRow(drawing).flat();
  const holes = places.map(({ column, row }, index) => ({
    name: isTriangular ? String(index + 1) : `${String.fromCharCode(97 + column)}${row + 1}`,
    column,
    row,
    x: column + slant * (drawing.height - 1 - row),
    y: row * rowHeight,
  }));
  const shape = shapeOf({ ...drawing, cells: places.map(cellOf) });
  return boardFromData({ ...shape, name: null, holes, jumps: [] });
}
