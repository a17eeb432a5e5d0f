/**
 * The rules of a race. It holds the moment at which each clock starts and never a
 * running count, so a reload or a hidden tab cannot stop it.
 */

import { isOver } from "../../game/game.js";
import { gameOf, ranked } from "./match.js";

/** @import {Match} from "./match.js" */
/** @typedef {"together" | "turns" | "link" | "alone"} Format */
/**
 * One player's attempt.
 * @typedef {object} Run
 * @property {string} id
 * @property {string} name
 * @property {string[]} jumps
 * @property {number | null} startsAt When the count of three ends, as `Date.now()` gives it.
 * @property {number} milliseconds On the clock when the player last jumped, undid or stopped.
 * @property {boolean} stopped The player ended it early.
 * @property {boolean} reported It came in a result link, so its time is the sender's word.
 */
/**
 * `number` counts the races by link, from 1, along a series of rematches.
 * @typedef {Match & {format: Format, challenge: string, number: number, seconds: number, runs: Run[]}}
 *   Race
 */
/** @typedef {"waiting" | "counting" | "racing" | "done"} Phase */

const COUNT_MILLISECONDS = 3000;
/** The boards stay this long after the end: the last jump is seen, and late taps press nothing. */
const LINGER_MILLISECONDS = 1500;

/** @param {string} id @param {string} name @returns {Run} */
export function newRun(id, name) {
  return { id, name, jumps: [], startsAt: null, milliseconds: 0, stopped: false, reported: false };
}

/** The runs of those who play on this device. @param {Race} race */
export function ownRuns(race) {
  return race.runs.filter((run) => !run.reported);
}

/** @param {Race} race @param {Run} run */
export function pegsLeft(race, run) {
  return gameOf(race, run.jumps).pegs.size;
}

/** @param {Race} race @param {Run} run */
export function isSolved(race, run) {
  return pegsLeft(race, run) === 1;
}

/** @param {Race} race @param {Run} run */
function isStuck(race, run) {
  return !race.undo && isOver(gameOf(race, run.jumps));
}

/** @param {Race} race @param {Run} run @param {number} now @returns {Phase} */
export function phaseOf(race, run, now) {
  if (run.reported || run.stopped) return "done";
  if (run.startsAt === null) return "waiting";
  const rivals = race.format === "together" ? race.runs : [run];
  if (isStuck(race, run) || rivals.some((each) => isSolved(race, each))) return "done";
  if (now < run.startsAt) return "counting";
  return now < run.startsAt + race.seconds * 1000 ? "racing" : "done";
}

/** Whole seconds left: of the count of three while it lasts, and then of the race.
 * @param {Race} race @param {Run} run @param {number} now */
export function secondsLeft(race, run, now) {
  const start = run.startsAt ?? now;
  const end = now < start ? start : start + race.seconds * 1000;
  return Math.max(Math.ceil((end - now) / 1000), 0);
}

/** The runs that are under way or next: none once the race is over.
 * @param {Race} race @param {number} now */
export function currentRuns(race, now) {
  const next = race.runs.find((run) => phaseOf(race, run, now) !== "done");
  if (!next) return [];
  return race.format === "together" ? race.runs : [next];
}

/** @param {Race} race @param {number} now */
export function isRunning(race, now) {
  return currentRuns(race, now).some((run) => run.startsAt !== null);
}

/** Needs no replay, and rules out nearly every saved race. @param {Race} race @param {number} now */
export function mayBeOnTrack({ runs, seconds }, now) {
  const earliest = now - seconds * 1000 - LINGER_MILLISECONDS;
  return runs.some(({ startsAt }) => startsAt !== null && startsAt > earliest);
}

/** When runs that started together, and are done, came to their end.
 * @param {Race} race @param {Run[]} runs */
function endOf(race, runs) {
  const lasted = (/** @type {Run} */ run) =>
    run.stopped || isStuck(race, run) ? run.milliseconds : race.seconds * 1000;
  const solver = runs.find((run) => isSolved(race, run));
  return (runs[0].startsAt ?? 0) + (solver?.milliseconds ?? Math.max(...runs.map(lasted)));
}

/**
 * The runs whose boards are on show, the moment that their clock shows, and when that next changes.
 * Null before and between goes, and after the last.
 * @param {Race} race @param {number} now
 * @returns {{runs: Run[], moment: number, changesAt: number} | null}
 */
export function onTrack(race, now) {
  const latest = race.runs.filter((run) => run.startsAt !== null).at(-1);
  if (!latest) return null;
  if (isRunning(race, now)) {
    const runs = currentRuns(race, now);
    const start = runs[0].startsAt ?? now;
    return { runs, moment: now, changesAt: start + (Math.floor((now - start) / 1000) + 1) * 1000 };
  }
  const runs = race.format === "together" ? race.runs : [latest];
  const end = endOf(race, runs);
  const changesAt = end + LINGER_MILLISECONDS;
  return end <= now && now < changesAt ? { runs, moment: end, changesAt } : null;
}

/** Begin the count of three for whoever is next. @param {Race} race @param {number} now */
export function started(race, now) {
  const waiting = currentRuns(race, now).filter((run) => run.startsAt === null);
  const startsAt = now + COUNT_MILLISECONDS;
  const runs = race.runs.map((run) => (waiting.includes(run) ? { ...run, startsAt } : run));
  return { ...race, runs };
}

/** A run changes only while its clock is going.
 * @param {Race} race @param {string} id @param {number} now
 * @param {Partial<Run>} change @returns {Race} */
export function withChange(race, id, now, change) {
  const runs = race.runs.map((run) => {
    if (run.id !== id || phaseOf(race, run, now) !== "racing") return run;
    return { ...run, milliseconds: now - (run.startsAt ?? now), ...change };
  });
  return { ...race, runs };
}

/** A result that comes again can only bring its sender's name. @param {Race} race
 * @param {Run} result @returns {Race} */
export function withResult(race, result) {
  const known = race.runs.find((run) => run.id === result.id);
  if (!known) return { ...race, runs: [...race.runs, result] };
  return known.reported && result.name ? withName(race, known.id, result.name) : race;
}

/** @param {Race} race @param {string} id @param {string} name @returns {Race} */
export function withName(race, id, name) {
  return { ...race, runs: race.runs.map((run) => (run.id === id ? { ...run, name } : run)) };
}

/** Times are shown and compared in tenths of a second. @param {Run} run */
export function tenths(run) {
  return Math.floor(run.milliseconds / 100);
}

/** Finished runs, best first: the fewest pegs, and among those with one peg the fastest.
 * @param {Race} race @param {number} now */
export function standings(race, now) {
  const finished = race.runs.filter((run) => phaseOf(race, run, now) === "done");
  return ranked(finished, (run) => [pegsLeft(race, run), isSolved(race, run) ? tenths(run) : 0]);
}
