/** Months and streaks of the player's own calendar. */

import { dayAfter } from "../../game/days.js";
import { date } from "../../words/formats.js";

/** @import {PersonalRecord} from "../play/records.js" */

const HOUR_MILLISECONDS = 3_600_000;
/** In one place: a day, less the grace after midnight and the hour that summer time takes. */
const LEAST_HOURS_OVER_A_DATE = 20;

/** @param {string} day @param {Intl.DateTimeFormatOptions} options */
export function dayInWords(day, options) {
  return date(Date.parse(day), { ...options, timeZone: "UTC" });
}

/** @param {string} month As YYYY-MM. @param {number} count */
export function monthAfter(month, count) {
  const [year, number] = month.split("-").map(Number);
  return new Date(Date.UTC(year, number - 1 + count)).toISOString().slice(0, 7);
}

/** A month in weeks, with null where a week runs into another month.
 * @param {string} month @param {number} firstDay From 1 for Monday to 7 for Sunday. */
export function weeksOf(month, firstDay) {
  const first = `${month}-01`;
  const start = dayAfter(first, -((new Date(first).getUTCDay() + 7 - firstDay) % 7));
  const weeks = Array.from({ length: 6 }, (_, week) =>
    Array.from({ length: 7 }, (_, weekday) => dayAfter(start, week * 7 + weekday)).map((day) =>
      day.startsWith(month) ? day : null,
    ),
  );
  return weeks.filter((week) => week.some(Boolean));
}

/** Saves of version 1 hold no day of winning, but they could open no puzzle of an earlier day.
 * @param {PersonalRecord} win Of a daily puzzle. */
export const isWonInTime = ({ mode, wonOn }) => wonOn === null || wonOn <= mode.id;

/** @typedef {Pick<PersonalRecord, "wonAt" | "minutesWest">} Moment */

/** Whether the date between two moments was skipped by crossing the date line. Where a win was saved
 * without its time zone, only the few hours between them show it.
 * @param {Moment} before @param {Moment} after */
function hasSkippedDate(before, after) {
  const hoursEast = (Number(before.minutesWest) - Number(after.minutesWest)) / 60;
  const hours = before.wonAt && after.wonAt && (after.wonAt - before.wonAt) / HOUR_MILLISECONDS;
  return hoursEast >= 12 || (!!hours && hours > 0 && hours < LEAST_HOURS_OVER_A_DATE);
}

/** A streak lives until a whole day has been missed. It may reach tomorrow, for a player who has
 * flown west or has had a link from the east.
 * @param {PersonalRecord[]} wins Of daily puzzles. @param {string} today @param {Moment} now */
export function streaks(wins, today, now = { wonAt: null }) {
  const byDay = new Map(wins.filter(isWonInTime).map((win) => [win.mode.id, win]));
  /** By day, the length of the streak that ends on it. @type {Map<string, number>} */
  const lengths = new Map();
  /** @param {string} day @param {Moment} moment */
  const lengthBefore = (day, moment) => {
    const earlier = byDay.get(dayAfter(day, -2));
    const back =
      byDay.has(dayAfter(day, -1)) || !earlier || !hasSkippedDate(earlier, moment) ? 1 : 2;
    return lengths.get(dayAfter(day, -back)) ?? 0;
  };
  for (const day of [...byDay.keys()].sort()) {
    lengths.set(day, lengthBefore(day, byDay.get(day) ?? now) + 1);
  }
  const ahead = [today, dayAfter(today)].map((day) => lengths.get(day) ?? 0);
  return {
    current: Math.max(lengthBefore(today, now), ...ahead),
    longest: Math.max(0, ...lengths.values()),
  };
}
