/** The daily puzzle: today's, the streak, and a calendar of the days before. */

import { html, nothing } from "lit-html";
import { frame } from "../../app/frame.js";
import { setParams } from "../../app/navigation.js";
import { dayAfter } from "../../game/days.js";
import { questions } from "../../solver/questions.js";
import { stateOf } from "../../solver/service.js";
import { button } from "../../ui/controls.js";
import { firstWeekday } from "../../words/formats.js";
import { t } from "../../words/words.js";
import { begin } from "../play/actions.js";
import { howWon, taskRecord } from "../play/records.js";
import { shareButtons } from "../play/share.js";
import { firstMonth, isTodayWon, readCalendar, today } from "./daily.js";
import { dayInWords, monthAfter, weeksOf } from "./days.js";
import { makePuzzle, resumePuzzle, wonPuzzleOf } from "./opening.js";
import { streakView } from "./progress.js";
import { sharedResult } from "./share.js";
import { starsInWords, starsOf, starsView } from "./stars.js";

/** @typedef {{month?: string, making?: string, chosen?: string}} Params */

const A_SUNDAY = "2023-12-31";

/** @param {string} day */
function openDay(day) {
  if (resumePuzzle("daily", day)) return;
  const won = wonPuzzleOf(day);
  if (won) return begin(won.game, { mode: won.mode });
  setParams({ making: day });
  makePuzzle(questions.daily(day), ({ grade }) => ({ kind: "daily", id: day, grade }));
}

/** @param {Params} params */
const isMaking = ({ making }) => !!making && stateOf(questions.daily(making)).status === "running";

/** @param {Params} params */
function status(params) {
  if (isMaking(params)) return t("puzzles.opening");
  return isTodayWon() ? t("puzzles.todayWon") : "";
}

/** @param {string | null} day */
function dayView(day) {
  if (!day) return html`<td></td>`;
  const number = Number(day.slice(-2));
  if (day > today()) return html`<td><span class="later">${number}</span></td>`;
  const record = taskRecord("daily", day);
  const stars = howWon(record) && starsOf(record);
  const date = dayInWords(day, { dateStyle: "long" });
  return html`<td><button type="button" class=${stars ? "won" : ""}
    aria-label=${stars ? t("puzzles.dayWithStars", { date, stars: starsInWords(stars) }) : date}
    aria-current=${day === today() ? "date" : nothing}
    @click=${() => (stars ? setParams({ chosen: day }) : openDay(day))}>${number}${stars ? starsView(stars) : nothing}</button></td>`;
}

/** @param {string} month */
function monthView(month) {
  /** @param {string} label @param {1 | -1} step */
  const turn = (label, step) =>
    button(label, () => setParams({ month: monthAfter(month, step) }), {
      icon: step < 0 ? "back" : "forward",
      look: "quiet icon-only",
      disabled: step > 0 ? month >= today().slice(0, 7) : month <= firstMonth(),
    });
  const weekdays = Array.from({ length: 7 }, (_, index) => {
    const day = dayAfter(A_SUNDAY, firstWeekday() + index);
    return html`<th scope="col" abbr=${dayInWords(day, { weekday: "long" })}>
      ${dayInWords(day, { weekday: "narrow" })}</th>`;
  });
  return html`<section class="card calendar">
    <header>
      ${turn(t("puzzles.earlierMonth"), -1)}
      <h2 aria-live="polite">${dayInWords(`${month}-01`, { month: "long", year: "numeric" })}</h2>
      ${turn(t("puzzles.laterMonth"), 1)}
    </header>
    <table>
      <tr>${weekdays}</tr>
      ${weeksOf(month, firstWeekday()).map((week) => html`<tr>${week.map(dayView)}</tr>`)}
    </table>
  </section>`;
}

/** A day that is won, to be shared or played again. @param {string} day */
function resultView(day) {
  const record = taskRecord("daily", day);
  if (!record || !howWon(record)) return nothing;
  return html`<section class="card day-result">
    <h2>${dayInWords(day, { dateStyle: "long" })} ${starsView(starsOf(record))}</h2>
    <div class="suggestions">
      ${shareButtons(sharedResult(record))}${button(t("puzzles.playAgain"), () => openDay(day), { look: "small" })}
    </div>
  </section>`;
}

/** @param {Params} params */
function view(params) {
  const play = button(t("puzzles.playToday"), () => openDay(today()), { look: "primary" });
  const content = html`<div class="narrow">
    ${streakView()}
    ${isTodayWon() ? nothing : play}
    ${monthView(params.month ?? today().slice(0, 7))}${resultView(params.chosen ?? today())}
    <p class="note">${t("puzzles.streakRule")} ${t("puzzles.starsRule")}</p>
  </div>`;
  return frame({ title: t("puzzles.daily"), content });
}

/** The main screen's Daily button goes straight to today's puzzle, unless that is won.
 * @param {{opensToday?: boolean}} params */
function enter({ opensToday }) {
  readCalendar();
  if (opensToday && !isTodayWon()) openDay(today());
}

export const screen = { view, status, enter };
