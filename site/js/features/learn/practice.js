/** What is remembered of each method, beyond the ticks that the records hold. */

import { asCount, asText, asTexts } from "../../game/invalid.js";
import { Collection } from "../../storage/collection.js";
import { follow } from "../../store/store.js";
import { creditOf } from "../play/credit.js";
import { isWon } from "../play/play.js";
import { hasWaited } from "../play/schedule.js";
import { currentPlay } from "../play/state.js";
import { isLearning, roundOf } from "./names.js";

/** @import {Play} from "../play/play.js" */
/**
 * @typedef {object} Practice
 * @property {number} wonAt When a round was last won, or 0.
 * @property {number} refreshed How many refreshers in a row have been won unaided.
 * @property {number} passedAt When a refresher was last begun, or 0.
 * @property {string} firstWin The id of the first game that was won from memory, unaided.
 * @property {string} slippedIn The id of the last game with a slip.
 * @property {string[]} shaky The steps that went wrong in it and await practice, latest last.
 */

/** @type {Practice} */
const BLANK = { wonAt: 0, refreshed: 0, passedAt: 0, firstWin: "", slippedIn: "", shaky: [] };

/** By method. @type {Collection<Practice>} */
export const practice = new Collection({
  kind: "practice",
  read: (data) => ({
    wonAt: asCount(data.wonAt),
    refreshed: asCount(data.refreshed),
    passedAt: asCount(data.passedAt),
    firstWin: asText(data.firstWin),
    slippedIn: asText(data.slippedIn),
    shaky: asTexts(data.shaky),
  }),
  merge: (ours, theirs) => ({
    ...(theirs.wonAt > ours.wonAt ? theirs : ours),
    firstWin: ours.firstWin || theirs.firstWin,
  }),
  isPrecious: ({ wonAt }) => wonAt > 0,
});

/** @param {string} method */
export const practiceOf = (method) => practice.values().get(method) ?? BLANK;

/** @param {string} method @param {(old: Practice) => Partial<Practice>} change */
export function changePractice(method, change) {
  const old = practice.get(method) ?? BLANK;
  practice.put(method, { ...old, ...change(old) });
}

/** @param {Practice} kept @param {number} now @param {number} since */
export function isDue({ wonAt, refreshed }, now, since = wonAt) {
  // What has been remembered once lasts longer the next time. The first wait is the schedule's second.
  return wonAt > 0 && hasWaited(since, refreshed + 1, now);
}

/** @param {Play} play Of a whole method. @param {string} step */
export function noteSlip({ id, mode }, step) {
  changePractice(roundOf(mode).method, ({ slippedIn, shaky }) => ({
    slippedIn: id,
    shaky: [...(slippedIn === id ? shaky.filter((each) => each !== step) : []), step],
  }));
}

/** @param {Play} play */
export function isByHeart(play) {
  const isMemory = play.mode.kind === "heart" && roundOf(play.mode).round === "memory";
  return isMemory && creditOf(play) === "unaided" && isWon(play);
}

export function startNotingWins() {
  follow(currentPlay, (play, before) => {
    if (play.id !== before.id || !isLearning(play.mode) || !isWon(play) || isWon(before)) return;
    if (play.wasWon || !creditOf(play)) return;
    if (play.mode.kind === "heart") noteRound(play, Date.now());
    else notePractised(play.mode.id);
  });
}

/** @param {Play} play @param {number} now */
function noteRound(play, now) {
  changePractice(roundOf(play.mode).method, (old) => {
    const shaky = old.slippedIn === play.id ? old.shaky : [];
    const isRefresher = isDue(old, now);
    if (!isByHeart(play)) return { wonAt: now, shaky, refreshed: isRefresher ? 0 : old.refreshed };
    const refreshed = old.refreshed + Number(isRefresher);
    return { wonAt: now, shaky, refreshed, firstWin: old.firstWin || play.id };
  });
}

/** @param {string} step */
function notePractised(step) {
  for (const [method, { shaky }] of practice.entries()) {
    if (!shaky.includes(step)) continue;
    changePractice(method, () => ({ shaky: shaky.filter((each) => each !== step) }));
  }
}
