/** The boards whose jumps are known: the named ones, and drawn ones that the wheel has sent. */

import { boardFromData, shapeCode } from "../game/board.js";
import { checksum } from "../game/checksum.js";
import { gameFromData } from "../game/game.js";
import { asObject, demand, unlessInvalid } from "../game/invalid.js";
import { gameFromLink, parseLink } from "../game/link.js";
import { BOARD_NAMES, namedGame } from "../game/named-boards.js";
import { Collection } from "../storage/collection.js";
import { slice } from "../store/store.js";

/** @import {Board, BoardData} from "../game/board.js" */
/** @import {GameData} from "../game/game.js" */

/** A cache, so that a drawn board opens without waiting for Python. */
const savedBoards = new Collection({
  kind: "table", // The name that these were first stored under.
  read({ board, check }) {
    demand(check === checksum(JSON.stringify(asObject(board))));
    return { board: /** @type {BoardData} */ (board), check };
  },
});

/** One object for each board, under its name and under its shape's code.
 * @type {import("../store/store.js").Slice<Record<string, Board>>} */
const boards = slice(
  "boards",
  Object.fromEntries(
    BOARD_NAMES.map(namedGame).flatMap(({ board }) =>
      [board.code, board.name, shapeCode(board)].map((code) => [code, board]),
    ),
  ),
);

export function recallBoards() {
  for (const [, saved] of savedBoards.entries()) adopt(saved.board);
}

/** Keep a board that the worker has sent. @param {BoardData} data */
export function learnBoard(data) {
  const isNew = !knownBoard(shapeCode(data));
  const board = adopt(data);
  if (isNew) savedBoards.put(board.code, { board: data, check: checksum(JSON.stringify(data)) });
  return board;
}

/** @param {BoardData} data */
function adopt(data) {
  const board = knownBoard(shapeCode(data)) ?? boardFromData(data);
  boards.set({ [board.code]: board });
  return board;
}

/** @param {string} code @returns {Board | null} */
export function knownBoard(code) {
  return Object.hasOwn(boards.get(), code) ? boards.get()[code] : null;
}

/** A link's game, or null while its board is unknown. Throws a LinkError. @param {string} text */
export function knownGame(text) {
  const link = parseLink(text);
  const board = knownBoard(link.board);
  return board && gameFromLink(link, board);
}

/** As `knownGame`, for a list, which shows a link that does not replay without its picture.
 * @param {string} text */
export function gameToList(text) {
  return unlessInvalid(() => knownGame(text));
}

/** A game from the wheel, on a board that is known. @param {GameData} data */
export function gameOnKnownBoard(data) {
  const board = knownBoard(shapeCode({ grid: data.grid, shape: data.start.replaceAll("o", ".") }));
  demand(board);
  return gameFromData(board, data);
}
