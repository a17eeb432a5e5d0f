/** Looks up the answers that the build has exported, in `pypkg/sitebuild/classics.py`. */

import classics from "generated/classics";
import { allBut } from "../game/board.js";
import { beginsWith, countMoves, goalSize, jumpTexts, playJumps } from "../game/game.js";

/** @import {Game} from "../game/game.js" */
/** @import {Answer, Part} from "./answers.js" */
/** @typedef {Record<string, string>} Image Where a turn or a flip takes each hole. */
/** @typedef {{images: Image[], index: Record<string, Record<string, number[]>>, answers: unknown[]}} Known */

/** @param {any} value @param {Image} image @returns {any} */
function turned(value, image) {
  if (typeof value === "string") return value.replace(/\w+/g, (word) => image[word] ?? word);
  if (Array.isArray(value)) return value.map((each) => turned(each, image));
  if (!value || typeof value !== "object" || "solutions" in value) return value;
  return Object.fromEntries(Object.entries(value).map((entry) => turned(entry, image)));
}

/** The answers about this game's start and goal. @param {Known} known @param {string} kind
 * @param {Game} game */
function* answersAbout({ images, index, answers }, kind, { board, start, goal }) {
  const asked = kind === "finishes" ? { pegs: 1 } : goal;
  const wanted = "finish" in asked ? asked.finish : [asked.pegs === 1 ? "any" : "few"];
  for (const image of images) {
    const back = Object.fromEntries(board.names.map((hole) => [image[hole], hole]));
    const key = turned(`${allBut(board, start)} ${wanted}`, back);
    for (const place of index[key]?.[kind] ?? []) yield turned(answers[place], image);
  }
}

/** What is left of a line that the game has kept to, as far as its goal.
 * @param {Answer & {parts: Part[], blocks: number[][]}} whole @param {Game} game */
function restOf({ parts, blocks, ...whole }, game) {
  const played = game.jumps.length;
  const jumps = whole.jumps.slice(played, game.start.size - goalSize(game.goal));
  if (jumps.length === 0 || !beginsWith(whole.jumps, jumpTexts(game.jumps))) return null;
  const end = playJumps(game, jumps);
  const block = parts[blocks.find(([before]) => before === played)?.[1] ?? -1];
  return {
    ...whole,
    jumps,
    moves: countMoves(end.jumps.slice(played)),
    pegs_left: end.pegs.size,
    best_proven: end.pegs.size === whole.pegs_left,
    part: block?.jumps.length <= jumps.length ? block : null,
    parts: jumps.length === whole.jumps.length ? parts : undefined,
  };
}

/** Null if the answer is not known. @param {string} op @param {Game} game @param {boolean} [isFewest] */
export async function classicAnswer(op, game, isFewest) {
  const known = (await classics[game.board.code]?.())?.default.part;
  if (!known) return null;
  if (isFewest || !["check", "solve", "hint", "plan"].includes(op)) {
    const [answer] =
      game.jumps.length > 0 ? [] : answersAbout(known, isFewest ? "fewest" : op, game);
    return answer ?? null;
  }
  for (const whole of answersAbout(known, "line", game)) {
    const rest = restOf(whole, game);
    // A check of a lost start is for the proof, which is not stored.
    if (!rest || (op === "check" && rest.verdict !== "reachable")) continue;
    if (op !== "plan") return { ...rest, parts: undefined };
    if (rest.parts) return rest;
  }
  return null;
}
