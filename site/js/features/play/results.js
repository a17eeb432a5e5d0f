/**
 * The pegs left in each whole game that was played alone, by named board. They are kept apart from the
 * saves, so deleting a game does not rewrite them, and a month to a value, so a write stays small.
 */

import { checksum } from "../../game/checksum.js";
import { asTexts, demand } from "../../game/invalid.js";
import { gameToList } from "../../solver/boards.js";
import { Collection } from "../../storage/collection.js";
import { follow } from "../../store/store.js";
import { creditOf } from "./credit.js";
import { isSetTask } from "./modes.js";
import { resultOf } from "./play.js";
import { games } from "./saves.js";
import { currentPlay } from "./state.js";

/** @import {Play} from "./play.js" */
/** @typedef {{time: number, pegs: number, game: string}} Result `game` is the check of its id. */

/** Its time in seconds, the pegs left, and the check of its game's id. The first two are in base 36. */
const ENTRY = /^[0-9a-z]{1,7}\.[0-9a-z]{1,2}\.[0-9a-z]{7}$/;

/** @param {string} entry @returns {Result} */
function parse(entry) {
  const [seconds, pegs, game] = entry.split(".");
  return { time: Number.parseInt(seconds, 36) * 1000, pegs: Number.parseInt(pegs, 36), game };
}

/** In order of time. A game that was undone and ended again counts once, with its fewest pegs.
 * @param {string[]} entries */
function once(entries) {
  const parsed = entries.map((entry) => ({ entry, ...parse(entry) }));
  const bestLast = parsed.sort((a, b) => b.pegs - a.pegs || b.time - a.time);
  const kept = [...new Map(bestLast.map((each) => [each.game, each])).values()];
  return kept.sort((a, b) => a.time - b.time || (a.game < b.game ? -1 : 1));
}

/** By the board's name and the month. @type {Collection<{entries: string[]}>} */
export const results = new Collection({
  kind: "results",
  read({ entries }) {
    demand(asTexts(entries).every((entry) => ENTRY.test(entry)));
    return { entries };
  },
  merge: (ours, theirs) => ({
    entries: once([...ours.entries, ...theirs.entries]).map(({ entry }) => entry),
  }),
  isPrecious: () => true,
});

/** Views ask again and again. @type {WeakMap<object, Record<string, Result[]>>} */
const listed = new WeakMap();

/** Oldest first. @param {import("../../game/board.js").Board} board @returns {Result[]} */
export function resultsOn({ name }) {
  const byBoard = listed.get(results.values()) ?? {};
  listed.set(results.values(), byBoard);
  const months = [...results.values()].filter(([id]) => id.startsWith(`${name}.`));
  byBoard[`${name}`] ??= once(months.flatMap(([, { entries }]) => entries));
  return byBoard[`${name}`];
}

/** @param {Omit<Play, "name">} play */
export function countsAsResult(play) {
  const { board, start, jumps } = play.game;
  const isWhole = !!board.name && start.size === board.holes.length - 1 && !isSetTask(play.mode);
  return isWhole && jumps.length > 0 && creditOf(play) === "unaided" && resultOf(play) !== null;
}

/** @param {(Pick<Play, "id" | "game"> & {updated: number})[]} ended */
function note(ended) {
  /** @type {Record<string, string[]>} */
  const months = {};
  for (const { id, game, updated } of ended) {
    const month = `${game.board.name}.${new Date(updated).toISOString().slice(0, 7)}`;
    const numbers = [Math.floor(updated / 1000), game.pegs.size].map((each) => each.toString(36));
    months[month] ??= [];
    months[month].push([...numbers, checksum(id)].join("."));
  }
  results.absorb(Object.entries(months).map(([month, entries]) => [month, { entries }]));
}

/** Adds the games that were saved by a release that kept no results, or imported from one. */
export function noteSavedGames(saves = games.entries()) {
  const entries = [...results.values().values()].flatMap((month) => month.entries);
  const known = new Set(entries.map((entry) => entry.slice(-7)));
  const ended = saves.flatMap(([id, save]) => {
    const isAlone = !save.helped && !isSetTask(save.mode);
    const isNew = isAlone && !known.has(checksum(id)) && save.updated < Date.UTC(4000, 0);
    const game = isNew && gameToList(save.link);
    return game && countsAsResult({ ...save, id, game })
      ? [{ id, game, updated: save.updated }]
      : [];
  });
  note(ended);
}

export function startNotingResults() {
  results.open();
  // After the first drawing, since thousands of saves take a moment to read.
  if (results.values().size === 0) setTimeout(() => noteSavedGames(), 500);
  follow(currentPlay, (play, before) => {
    const isJump = play.id === before.id && play.game.jumps.length > before.game.jumps.length;
    if (!isJump || !countsAsResult(play)) return;
    // It must come last, even within a second of the one before or after the clock was put back.
    const earliest = (resultsOn(play.game.board).at(-1)?.time ?? 0) + 1000;
    note([{ ...play, updated: Math.max(Date.now(), earliest) }]);
  });
}
