/** A game as a link fragment, as in the wheel's `link.py`. `docs/formats.md` gives the format. */

import { shapeFromCode } from "./board.js";
import { checksum } from "./checksum.js";
import { finishHoles, gameAfter, newGame, playJumps } from "./game.js";
import { InvalidDataError, unlessInvalid } from "./invalid.js";
import { fromMask, toMask } from "./mask.js";
import { BOARD_NAMES, namedGame } from "./named-boards.js";

/** @import {Board} from "./board.js" */
/** @import {Game} from "./game.js" */
/** @typedef {Record<string, string>} Fields Further fields, by their tag letter. */
/** @typedef {{board: string, start: string, goal: string, jumps: string, fields: Fields}} Link */

export const MAX_TEXT_BYTES = 64 * 1024;
const MAX_GOAL_PEGS = 1e15;
const VERSION_1_SHAPE = /^(?:s[1-9]x[1-9]|t(?:[1-9]|10))-[0-9a-z]{1,16}$/;
// Version 2 has no named boards, so a link that names one comes from a later release.
const LATER = /^(?:2\.[a-z0-9]+\.|(?![12]\b)[1-9][0-9]{0,3}(?:\.|$))/;
// A sentence or a messenger may leave punctuation or an escaped space after the check.
const CHECKED = /^([ -~]*)\.([0-9a-z]{7})(?:%[0-9A-Fa-f]{2}|[^0-9A-Za-z])*$/;
const BODY =
  /^([12])\.([0-9a-z-]+)\.([0-9a-z]{1,25})\.(m[0-9]{1,16}|f[0-9a-z]{1,25})\.j((?:[0-9a-z]{2})*)(\..*)?$/;

const SKIMMED = /\.([^.]+\.[^.]+\.[^.]+)\.j([^.]*)(?:.*(\.n[\w-]+)\.\w)?/;

export class LinkError extends InvalidDataError {
  /** @param {"damaged" | "future" | "illegal" | "long"} kind */
  constructor(kind) {
    super(`${kind} link`);
    this.kind = kind;
  }
}

/** @param {Game} game @param {Fields} fields Values hold only letters, digits, `_` and `-`. */
export function toLink(game, fields = {}) {
  const { board, goal } = game;
  const jumps = game.jumps.map((jump) => board.jumps.indexOf(jump).toString(36).padStart(2, "0"));
  const body = [
    versionFor(board.code),
    board.code,
    holesToMask(board, game.start),
    "pegs" in goal ? `m${goal.pegs}` : `f${holesToMask(board, finishHoles(goal))}`,
    `j${jumps.join("")}`,
    ...Object.entries(fields).map(([tag, value]) => tag + value),
  ].join(".");
  return `#${body}.${checksum(body)}`;
}

/** The same text for all games with one start and goal. @param {Game} game */
export function problemKey(game) {
  return toLink(gameAfter(game, 0)).slice(1);
}

/**
 * Check a URL or fragment and split it up. This needs no board, so it never waits for the worker.
 * @param {string} text
 * @returns {Link}
 */
export function parseLink(text) {
  if (text.length > MAX_TEXT_BYTES) throw new LinkError("long");
  const fragment = text.slice(text.lastIndexOf("#") + 1).trim();
  if (LATER.test(fragment)) throw new LinkError("future");
  const [, body = "", check] = CHECKED.exec(fragment) ?? [];
  const match = BODY.exec(body);
  if (!match || check !== checksum(body)) throw new LinkError("damaged");
  const [, version, board, start, goal, jumps, more = ""] = match;
  const isBoard = isName(board) || shapeFromCode(board);
  if (!isBoard || Number(version) < versionFor(board)) throw new LinkError("illegal");
  const tagged = more.split(".").filter((field) => /^[a-z][\w-]*$/i.test(field));
  const fields = Object.fromEntries(tagged.map((field) => [field[0], field.slice(1)]));
  return { board, start, goal, jumps, fields };
}

/** For a list of thousands, whose links `parseLink` has passed: the text that is the same for all
 * games with one board, start, goal and name, and whether there are jumps. @param {string} text */
export function skimLink(text) {
  const [, start, jumps, name = ""] = SKIMMED.exec(text.slice(text.lastIndexOf("#") + 1)) ?? [];
  return { start: start + name, hasJumps: jumps !== "" };
}

/** Replay a link on its board. @param {Link} link @param {Board} board */
export function gameFromLink(link, board) {
  const value = link.goal.slice(1);
  const goal =
    link.goal[0] === "m" ? { pegs: Number(value) } : { finish: holesFromMask(board, value) };
  const size = goal.pegs ?? goal.finish.length;
  if (size < 1 || size > MAX_GOAL_PEGS) throw new LinkError("illegal");
  const start = newGame(board, holesFromMask(board, link.start), goal);
  const indexes = (link.jumps.match(/../g) ?? []).map((digits) => Number.parseInt(digits, 36));
  const texts = indexes.map((index) => board.jumps[index]?.text);
  const game = unlessInvalid(() => playJumps(start, texts));
  if (!game) throw new LinkError("illegal");
  return game;
}

/** Whether links write this board by its name. @param {string} code */
function isName(code) {
  return BOARD_NAMES.includes(code) && namedGame(code).board.code === code;
}

/** The first version that can hold a game on this board. @param {string} code */
function versionFor(code) {
  return isName(code) || VERSION_1_SHAPE.test(code) ? 1 : 2;
}

/** @param {Board} board @param {Iterable<string>} holes */
function holesToMask(board, holes) {
  const members = new Set(holes);
  return toMask(board.names.map((name) => members.has(name)));
}

/** @param {Board} board @param {string} mask */
function holesFromMask(board, mask) {
  const bits = fromMask(mask, board.names.length);
  if (!bits) throw new LinkError("illegal");
  return board.names.filter((_, index) => bits[index]);
}
