/** Answers that were worked out beforehand. They come from a small file, with no need of Python. */

import { unlessInvalid } from "../game/invalid.js";
import { gameOnKnownBoard } from "./boards.js";

const ABOUT_A_START = ["check", "solve", "hint", "plan", "count", "finishes", "complements"];

/** Null, or a promise of the answer or of null. @param {string} op @param {any} args */
export function lookUp(op, args) {
  if (op === "daily") return import("./dailies.js").then((list) => list.dailyPuzzle(args.date));
  if (!ABOUT_A_START.includes(op) || args.searches) return null;
  const game = unlessInvalid(() => gameOnKnownBoard(args.game));
  if (!game || game.board.names.length - game.start.size > 1) return null;
  return import("./classics.js").then(({ classicAnswer }) =>
    classicAnswer(op, game, args.fewest_moves),
  );
}
