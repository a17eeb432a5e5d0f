/** When something comes back: a lesson's refresher, a mistake, or a suggestion that was passed over. */

import { dayAfter, dayOf } from "../../game/days.js";

/** Each wait is longer than the last. They end with the day, so the next morning is a day later. */
const WAITING_DAYS = [1, 3, 7, 21, 60];

/** @param {number} since A time. @param {number} waits How many have gone before this one. */
export function hasWaited(since, waits, now = Date.now()) {
  const days = WAITING_DAYS[Math.min(waits, WAITING_DAYS.length - 1)];
  return since <= now && dayOf(now) >= dayAfter(dayOf(since), days);
}

/**
 * What a feature has to suggest on arrival.
 * @typedef {object} Offer
 * @property {string} id Under which it is remembered as passed over.
 * @property {number} rank The lowest is suggested. See `RANK`.
 * @property {() => string} label
 * @property {() => unknown} open
 * @property {number} [waits] That count as gone by already, when it is first passed over.
 */

/** The daily puzzle is always there, so without a streak to keep it leaves room for what is due. */
export const RANK = { unfinished: 0, streak: 1, refresher: 2, mistake: 3, daily: 4 };
