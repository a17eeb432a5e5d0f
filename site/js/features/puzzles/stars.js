/** A puzzle's stars: one for solving it, one for doing so alone, and one for finding par alone. */

import { html } from "lit-html";
import { icon } from "../../ui/icons.js";
import { t } from "../../words/words.js";
import { howWon } from "../play/records.js";

/** @import {PersonalRecord} from "../play/records.js" */
/** @typedef {[name: string, isEarned: boolean][]} Stars */

/** @param {PersonalRecord | null} record @param {number | null} par @returns {Stars} */
export function starsOf(record, par = record?.mode.par ?? null) {
  const how = howWon(record);
  /** @type {Stars} */
  const stars = [
    ["won", how !== null],
    ["unaided", how === "unaided"],
  ];
  if (par === null) return stars;
  return [...stars, ["par", how === "unaided" && movesOfWin(record) <= par]];
}

/** @param {PersonalRecord | null} record */
export const hasAllStars = (record) => starsOf(record).every(([, isEarned]) => isEarned);

/** In the best win, which is an unaided one if there is any. @param {PersonalRecord | null} record */
export function movesOfWin(record) {
  const how = howWon(record);
  return (how && record?.[how]?.moves) ?? Number.POSITIVE_INFINITY;
}

/** @param {Stars} stars */
export function starsInWords(stars) {
  const earned = stars.filter(([, isEarned]) => isEarned).length;
  return t("puzzles.stars", { stars: earned, all: stars.length });
}

/** @param {boolean} isEarned */
const star = (isEarned) => html`<i class=${isEarned ? "earned" : ""}>${icon("puzzle")}</i>`;

/** @param {Stars} stars */
export function starsView(stars) {
  return html`<span class="stars" role="img" aria-label=${starsInWords(stars)}>${stars.map(
    ([, isEarned]) => star(isEarned),
  )}</span>`;
}

/** Each with what it is for. @param {Stars} stars */
export function namedStarsView(stars) {
  const items = stars.map(([name, isEarned]) => {
    const missing = isEarned ? "" : html`<span class="unseen">${t("puzzles.starMissing")}</span>`;
    return html`<li>${star(isEarned)}${t(`puzzles.star.${name}`)} ${missing}</li>`;
  });
  return html`<ul class="stars named" aria-label=${starsInWords(stars)}>${items}</ul>`;
}
