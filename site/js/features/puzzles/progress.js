/** The puzzles' part of the progress page. */

import { html, nothing } from "lit-html";
import { openScreen } from "../../app/navigation.js";
import { row, rows } from "../../ui/lists.js";
import { number } from "../../words/formats.js";
import { t } from "../../words/words.js";
import { COURSE, FIGURES, isPassed } from "./catalogue.js";
import { dailyTally } from "./daily.js";

/** @import {Listed} from "./catalogue.js" */

/** @param {{hidesZero?: boolean}} options */
export function streakView({ hidesZero = false } = {}) {
  const { current, longest, won } = dailyTally();
  /** @param {string} label @param {number} days @param {unknown} streak */
  const figure = (label, days, streak = nothing) =>
    hidesZero && days === 0
      ? nothing
      : html`<div><dt>${label}</dt><dd data-streak=${streak}>${number(days)}</dd></div>`;
  return html`<dl class="card tally">
    ${figure(t("puzzles.streakNow"), current, current)}
    ${figure(t("puzzles.streakBest"), longest)}${figure(t("puzzles.daysWon"), won)}
  </dl>`;
}

/** @param {Listed[]} puzzles */
export function wonOf(puzzles) {
  return t("puzzles.won", { won: puzzles.filter(isPassed).length, all: puzzles.length });
}

/** @param {import("../../ui/icons.js").IconName} image @param {string} title @param {Listed[]} puzzles */
function wonRows(image, title, puzzles) {
  const open = () => openScreen("puzzles");
  return puzzles.some(isPassed) ? [row({ image, title, detail: wonOf(puzzles), open })] : [];
}

export function progressView() {
  const lists = [
    ...wonRows("solve", t("puzzles.course"), COURSE),
    ...wonRows("puzzle", t("puzzles.figures"), FIGURES),
  ];
  const parts = [
    dailyTally().won > 0 && html`<h2>${t("puzzles.daily")}</h2>${streakView({ hidesZero: true })}`,
    lists.length > 0 && html`<h2>${t("puzzles.title")}</h2>${rows(lists)}`,
  ].filter(Boolean);
  return parts.length > 0 ? parts : nothing;
}
