/** Numbers, times and dates, as the player's language writes them. */

import { intl } from "./fill.js";
import { language } from "./words.js";

/** @param {number | bigint} value */
export function number(value) {
  return intl(Intl.NumberFormat, language()).format(value).replace("-", "−");
}

/** As minutes and seconds. @param {number} milliseconds */
export function duration(milliseconds) {
  const seconds = Math.round(milliseconds / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** The browser's own region where that speaks the page's language, as 25/12 against 12/25. */
function region() {
  const base = language().split("-")[0];
  const regional = globalThis.navigator?.languages?.find((code) => code.startsWith(`${base}-`));
  return regional ?? language();
}

/** @param {Date | number} when @param {Intl.DateTimeFormatOptions} options */
export function date(when, options) {
  return intl(Intl.DateTimeFormat, region(), options).format(when);
}

/** From 1 for Monday to 7 for Sunday. Browsers give it in one of two ways, or not at all.
 * @returns {number} */
export function firstWeekday() {
  const locale = /** @type {any} */ (new Intl.Locale(region()));
  return (locale.getWeekInfo?.() ?? locale.weekInfo)?.firstDay ?? 1;
}

/** Whole sentences, one after another. @param {(string | false | null | undefined)[]} parts */
export function sentences(...parts) {
  return parts.filter(Boolean).join(" ");
}

/** Labels that each stand alone, side by side. @param {(string | false | null | undefined)[]} parts */
export function labels(...parts) {
  return parts.filter(Boolean).join(" · ");
}
