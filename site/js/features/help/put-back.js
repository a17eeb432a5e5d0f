/** Put pegs back and win. The game starts where the pegs are back, and its jumps lead to the
 * position that was copied in, so a backward step is shown as Undo is. */

import { isGoalMet, jumpTexts, newGame, playJumps } from "../../game/game.js";
import { nameFields, nameFromField } from "../../game/given-names.js";
import { gameFromLink, LinkError, parseLink, toLink } from "../../game/link.js";
import { t } from "../../words/words.js";
import { begin, beginLinked } from "../play/actions.js";
import { gameAtStep, newPlay } from "../play/play.js";

/** @import {Board, Jump} from "../../game/board.js" */
/** @import {Game} from "../../game/game.js" */
/** @import {Play, Solution} from "../play/play.js" */

/** @param {Board} board @param {string} text */
export const jumpNamed = (board, text) =>
  /** @type {Jump} */ (board.jumps.find((jump) => jump.text === text));

/** The way that the peg goes in a backward jump. @param {Jump} jump @returns {Jump} */
export const reversed = (jump) => ({ ...jump, origin: jump.landing, landing: jump.origin });

/** The way that the peg goes back, and the hole that is filled.
 * @param {Jump} jump @returns {Partial<import("../../board/model.js").BoardModel>} */
export function backMarks(jump) {
  const mark = { kind: "refill", label: t("help.back.mark") };
  return { suggested: reversed(jump), marks: { [jump.over]: mark } };
}

/** @param {Game} game Its jumps are to be reversed. @param {string[]} jumps From its start.
 * @returns {Partial<Play>} */
function putBackFields(game, jumps) {
  const back = jumpTexts(game.jumps).reverse();
  const isPutBack = back.length > 0;
  /** @type {Solution} */
  const solution = { jumps, from: 0, step: 0, source: "solver", ...(isPutBack && { back }) };
  return { solution, helped: true, isPutBack };
}

/** @param {Game} game At the position that was copied in.
 * @param {{back: string[] | null, jumps: string[]}} answer The wheel's, with a way found. */
export function openPutBack({ board, pegs, goal }, { back, jumps }, name = "") {
  const start = new Set(pegs);
  for (const text of back ?? []) {
    const { origin, over, landing } = jumpNamed(board, text);
    start.add(origin).add(over).delete(landing);
  }
  const game = playJumps(newGame(board, start, goal), [...(back ?? [])].reverse());
  begin(game, { name }, putBackFields(game, jumps));
}

/** A reader that does not know the tag `b` shows the position that was copied in.
 * @param {Pick<Play, "game" | "name">} play @param {Solution} solution */
export function putBackLink({ game, name }, solution) {
  const b = parseLink(toLink(gameAtStep(game, solution))).jumps;
  return toLink(gameAtStep(game, solution, 0), { ...nameFields(name), b });
}

/** @type {import("../play/links.js").LinkOpener} */
export function openLinkedPutBack({ text, game, fields }) {
  const line = gameFromLink({ ...parseLink(text), jumps: fields.b }, game.board);
  if (!isGoalMet(line)) throw new LinkError("illegal");
  const name = nameFromField(fields.n);
  const opened = toLink(game, { ...nameFields(name), b: fields.b });
  beginLinked({
    ...newPlay(game, { name }),
    ...putBackFields(game, jumpTexts(line.jumps)),
    opened,
  });
}
