/** Makes puzzles of the mistakes that a review has found. */

import { everyTurn, imageOf, mirrored } from "../../board/orientation.js";
import { isSamePegs } from "../../game/board.js";
import { checksum } from "../../game/checksum.js";
import { newGame } from "../../game/game.js";
import { toLink } from "../../game/link.js";
import { mistakes } from "../play/mistakes.js";
import { currentPlay } from "../play/state.js";
import { reviewed } from "./review.js";

/** With more, a person cannot work the position out. */
const MOST_PEGS = 14;

/** The same position another way round, where the board has one, so that it is seen afresh.
 * @param {import("../../game/game.js").Game} game @param {number} pick */
function disguised(game, pick) {
  const { board, pegs } = game;
  const others = everyTurn(board)
    .flatMap((turn) => [turn, mirrored(turn)])
    .map((way) => imageOf(board, way))
    .filter((image) => image !== null)
    .map((image) => new Set([...pegs].map((hole) => image[hole])))
    .filter((each) => !isSamePegs(each, pegs));
  return { ...game, start: others[pick % others.length] ?? pegs };
}

export function keepMistakes() {
  const { given, mode } = currentPlay();
  // A puzzle that was missed comes again by itself.
  if (mode.kind === mistakes.kind) return;
  for (const { aim, jump, before, cost } of reviewed().mistakes) {
    if (!before || cost === 0 || aim.pegs.size > MOST_PEGS || given.includes(jump - 1)) continue;
    const puzzle = newGame(aim.board, aim.pegs, { pegs: before });
    const id = checksum(toLink(puzzle));
    if (mistakes.values().has(id)) continue;
    mistakes.put(id, {
      link: toLink(disguised(puzzle, Number.parseInt(id, 36))),
      seenAt: Date.now(),
    });
  }
}
