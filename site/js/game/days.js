/** Days of the player's own calendar, written YYYY-MM-DD. */

const DAY_MILLISECONDS = 24 * 60 * 60 * 1000;

/** @param {number} time @param {number} minutesWest Of UTC. It defaults to the device's zone. */
export function dayOf(time, minutesWest = new Date(time).getTimezoneOffset()) {
  return new Date(time - minutesWest * 60_000).toISOString().slice(0, 10);
}

/** @param {string} day @param {number} count */
export function dayAfter(day, count = 1) {
  return dayOf(Date.parse(day) + count * DAY_MILLISECONDS, 0);
}

/** @param {string} first @param {string} last */
export const daysBetween = (first, last) =>
  (Date.parse(last) - Date.parse(first)) / DAY_MILLISECONDS;

/** @param {string} text */
export function isDay(text) {
  return /^\d{4}-\d\d-\d\d$/.test(text) && Date.parse(text) >= 0 && dayAfter(text, 0) === text;
}
