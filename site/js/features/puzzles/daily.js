/** Which day it is, and how the player's daily puzzles stand. */

import week from "generated/week";
import { openScreen } from "../../app/navigation.js";
import { dayAfter, dayOf, daysBetween, isDay } from "../../game/days.js";
import { slice } from "../../store/store.js";
import { t } from "../../words/words.js";
import { howWon, records, taskRecord } from "../play/records.js";
import { RANK } from "../play/schedule.js";
import { currentPlay } from "../play/state.js";
import { isWonInTime, streaks } from "./days.js";

const MINUTE_MILLISECONDS = 60_000;

const calendar = slice("calendar", { today: dayOf(Date.now()) });

export const today = () => calendar.get().today;

export function readCalendar() {
  calendar.set({ today: dayOf(Date.now()) });
}

/** The number and the kind of a day's puzzle. The days before number 1 have neither.
 * @param {string} day */
export function dailyFacts(day) {
  const index = daysBetween(week.firstDay, day);
  return index >= 0 ? { number: index + 1, kind: week.kinds[index % 7] } : null;
}

/** A page may stay open past midnight, or sleep through it. */
export function followCalendar() {
  setInterval(readCalendar, MINUTE_MILLISECONDS);
  document.addEventListener("visibilitychange", readCalendar);
}

const dailyWins = () =>
  [...records.values().values()].filter(
    (record) => record.mode.kind === "daily" && isDay(record.mode.id) && howWon(record),
  );

/** The calendar begins with the list of days, or with an earlier day that the player has won. */
export const firstMonth = () =>
  ["2026-12", ...dailyWins().map(({ mode }) => mode.id.slice(0, 7))].sort()[0];

export function dailyTally() {
  const wins = dailyWins();
  const now = { wonAt: Date.now(), minutesWest: new Date().getTimezoneOffset() };
  return { ...streaks(wins, today(), now), won: wins.length };
}

/** The current streak if this day's win belongs to it, and otherwise 0. @param {string} day */
export function streakWith(day) {
  const record = taskRecord("daily", day);
  const counts = record && howWon(record) && isWonInTime(record) && day >= dayAfter(today(), -1);
  return counts ? dailyTally().current : 0;
}

export const isTodayWon = () => howWon(taskRecord("daily", today())) !== null;

/** @returns {import("../play/schedule.js").Offer[]} */
export function offers() {
  readCalendar();
  const rank = dailyTally().current > 0 ? RANK.streak : RANK.daily;
  const isOnView = currentPlay().mode.id === today();
  const label = () => t("puzzles.playToday");
  const open = () => openScreen("calendar", { opensToday: true });
  return isTodayWon() || isOnView ? [] : [{ id: "daily", rank, label, open }];
}
