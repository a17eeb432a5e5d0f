/** Finds a date's puzzle in the list of days, as `daily_puzzle` does in the wheel. */

import months from "generated/dailies";
import week from "generated/week";
import { dayAfter, daysBetween } from "../game/days.js";

/** @import {Puzzle} from "./answers.js" */

/** @param {string} day @returns {Promise<{listed: Puzzle, turns: Puzzle[]} | undefined>} */
const rowOf = async (day) => (await months[day.slice(0, 7)]?.())?.default.part[day];

/** @param {string} day */
export async function dailyPuzzle(day) {
  const own = await rowOf(day);
  if (own) return own.listed;
  const lap = Math.floor(daysBetween(week.firstDay, day) / week.round);
  const row = await rowOf(dayAfter(day, -lap * week.round));
  return row?.turns.at(lap % row.turns.length);
}
