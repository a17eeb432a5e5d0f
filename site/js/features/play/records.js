/**
 * Personal bests. A puzzle, a lesson step or a day has a record under its id; any other game has one
 * under its start and goal. Helped games have a best of their own.
 */

import puzzleStarts from "generated/puzzle-starts";
import { dayOf } from "../../game/days.js";
import { countMoves } from "../../game/game.js";
import { asCount, asCountOrNull, asObject, asText, demand } from "../../game/invalid.js";
import { parseLink, problemKey } from "../../game/link.js";
import { gameToList, knownGame } from "../../solver/boards.js";
import { Collection } from "../../storage/collection.js";
import { creditOf, dayOfWin, triesAt } from "./credit.js";
import { isLesson, isPuzzle, isSetTask, rulesOf } from "./modes.js";
import { idOfTask, resultOf, taskId } from "./play.js";
import { modeFromVersion1, readMode } from "./saves.js";

/** @import {Game} from "../../game/game.js" */
/** @import {Mode, Play} from "./play.js" */
/**
 * @typedef {object} Best
 * @property {boolean} won
 * @property {true} [isOnlyBest] Won by the start's proven best, its goal being impossible.
 * @property {number} pegs
 * @property {number} moves
 * @property {number} milliseconds
 */
/**
 * @typedef {object} PersonalRecord
 * @property {string} link The start and the goal.
 * @property {string} name
 * @property {Mode} mode
 * @property {Best | null} unaided
 * @property {Best | null} helped
 * @property {number | null} wonAt When it was first won, where that is known.
 * @property {string | null} wonOn The player's day that the first win counted for.
 * @property {number} [minutesWest] Of UTC, where the first win was made.
 * @property {number} [tries] That the first win of a puzzle took.
 */
/** @typedef {"first-win" | "first-unaided" | "new-best" | null} News */

const FURTHEST_WEST_MINUTES = 12 * 60;

/** @param {unknown} value @returns {Best | null} */
function readBest(value) {
  if (value === null) return null;
  const data = asObject(value);
  const [pegs, moves, milliseconds] = [data.pegs, data.moves, data.milliseconds].map(asCount);
  const isOnlyBest = data.isOnlyBest === true || undefined;
  return { won: data.won === true, isOnlyBest, pegs, moves, milliseconds };
}

/** @param {Record<string, any>} data @returns {PersonalRecord} */
function read({ link, name, mode, unaided, helped, wonAt, wonOn, minutesWest, tries }) {
  parseLink(asText(link));
  const bests = { unaided: readBest(unaided), helped: readBest(helped) };
  const when = { wonAt: asCountOrNull(wonAt), wonOn: wonOn === null ? null : asText(wonOn) };
  return {
    link,
    name: asText(name),
    mode: readMode(mode),
    ...bests,
    ...when,
    ...(Number.isInteger(minutesWest) && { minutesWest }),
    ...(tries && { tries: asCount(tries) }),
  };
}

/**
 * Version 1 kept every record under its start and goal, so a free game could tick a puzzle. It goes
 * to the id of the mode that it was played in, and to each fixed puzzle that it ticked.
 * @param {Record<string, any>} data @param {string} key @returns {[string, object][]}
 */
function fromVersion1(data, key) {
  const own = readMode(modeFromVersion1(data.mode));
  const ticked = puzzleStarts[key.slice(key.lastIndexOf(".") + 1)] ?? [];
  const modes = [own, ...ticked.filter((mode) => idOfTask(mode) !== idOfTask(own))];
  return modes.map((mode) => [mode.id ? idOfTask(mode) : key, { ...data, mode }]);
}

/** Version 2 kept no time zone with a win, so it gets the earliest day that it can have been.
 * @param {Record<string, any>} data @param {string} id @returns {[string, object][]} */
function fromVersion2(data, id) {
  const wonAt = asCountOrNull(data.wonAt);
  demand(wonAt === null || wonAt < Date.UTC(10_000, 0));
  return [[id, { ...data, wonOn: wonAt === null ? null : dayOf(wonAt, FURTHEST_WEST_MINUTES) }]];
}

/** A win comes first, then fewer pegs. Among equals, moves and time are bettered separately.
 * @param {Best | null} a @param {Best | null} b */
function better(a, b) {
  if (!a || !b) return a ?? b;
  if (a.won !== b.won) return a.won ? a : b;
  if (a.pegs !== b.pegs) return a.pegs < b.pegs ? a : b;
  // A time of 0 was never measured: earlier releases gave it to a solver's line.
  const milliseconds = Math.min(a.milliseconds || b.milliseconds, b.milliseconds || a.milliseconds);
  return { ...a, moves: Math.min(a.moves, b.moves), milliseconds };
}

/** @param {PersonalRecord} ours @param {PersonalRecord} theirs @returns {PersonalRecord} */
function merge(ours, theirs) {
  const times = [ours.wonAt, theirs.wonAt].filter((time) => time !== null);
  return {
    ...theirs,
    ...ours,
    mode: { ...ours.mode, par: ours.mode.par ?? theirs.mode.par },
    unaided: better(ours.unaided, theirs.unaided),
    helped: better(ours.helped, theirs.helped),
    wonAt: times.length > 0 ? Math.min(...times) : null,
    wonOn: [ours.wonOn, theirs.wonOn].filter(Boolean).sort()[0] ?? null,
  };
}

export const records = new Collection({
  kind: "record",
  read,
  replay: ({ link }) => knownGame(link),
  migrations: [fromVersion1, fromVersion2],
  merge,
  isPrecious: () => true,
});

/** Enter a game's result, if it has one worth keeping. Returns what is new about it.
 * @param {Play} play @returns {News} */
export function recordResult(play) {
  const { game, name, mode, milliseconds } = play;
  const [result, column] = [resultOf(play), creditOf(play)];
  const won = result !== "miss";
  if (!result || !column || game.jumps.length === 0) return null;
  if (!won && isSetTask(mode)) return null;
  const id = taskId(play);
  const old = records.get(id);
  const before = old?.[column] ?? null;
  const isOnlyBest = result === "best" || undefined;
  /** @type {Best} */
  const best = {
    won,
    isOnlyBest,
    pegs: game.pegs.size,
    moves: countMoves(game.jumps),
    milliseconds,
  };
  const blank = { link: `#${problemKey(game)}`, name, mode, unaided: null, helped: null };
  const isFirstWin = won && !howWon(old);
  const [wonAt, wonOn] = isFirstWin ? [Date.now(), dayOfWin(play)] : [null, null];
  const minutesWest = new Date().getTimezoneOffset();
  const how = isFirstWin && isPuzzle(mode) ? { minutesWest, tries: triesAt(play) } : {};
  const entry = { ...blank, [column]: best, wonAt, wonOn, ...how };
  const first = won && firstOnBoard(game, entry);
  records.put(id, old ? merge(old, entry) : entry);
  const isBest = column === "unaided" && !isLesson(mode) && before !== null && beats(best, before);
  return first || (isBest ? "new-best" : null);
}

/** How the record's game was won, if it is a whole game on this named board.
 * @param {PersonalRecord} record @param {Game["board"]} board */
function wholeWin(record, { name, holes }) {
  const { mode, link } = record;
  const most = isSetTask(mode) ? rulesOf(mode).winsAtMost?.(mode) : "unaided";
  const game = name && most && howWon(record) && gameToList(link);
  if (!game || game.board.name !== name || game.start.size !== holes.length - 1) return null;
  return most === "helped" ? most : howWon(record);
}

/** @param {Game} game @param {PersonalRecord} entry Of its win, not yet entered. @returns {News} */
function firstOnBoard({ board }, entry) {
  const how = wholeWin(entry, board);
  if (!how) return null;
  const earlier = [...records.values().values()].map((record) => wholeWin(record, board));
  if (!earlier.some(Boolean)) return "first-win";
  return how === "unaided" && !earlier.includes(how) ? "first-unaided" : null;
}

/** A quicker time alone is no news. @param {Best} best @param {Best} before */
function beats(best, before) {
  if (best.won !== before.won) return best.won;
  return best.pegs === before.pegs
    ? best.won && best.moves < before.moves
    : best.pegs < before.pegs;
}

/** The record of a puzzle, a lesson step or a day. @param {string} kind @param {string} id */
export function taskRecord(kind, id) {
  return records.values().get(idOfTask({ kind, id })) ?? null;
}

/** The record of this start and goal, in free play. @param {Game} game */
export function problemRecord(game) {
  return records.values().get(problemKey(game)) ?? null;
}

/** The record that this game counts toward. @param {Play} play */
export function recordOf(play) {
  return records.values().get(taskId(play)) ?? null;
}

/** @param {PersonalRecord | null} record */
export function howWon(record) {
  if (record?.unaided?.won) return "unaided";
  return record?.helped?.won ? "helped" : null;
}

export const hasWonAny = () => [...records.values().values()].some(howWon);
