/** The pegs left in each unaided game on a board, over time. */

import { html, nothing, svg } from "lit-html";
import { BOARD_NAMES, namedGame } from "../../game/named-boards.js";
import { date, number } from "../../words/formats.js";
import { boardTitle } from "../../words/game.js";
import { t } from "../../words/words.js";
import { resultsOn } from "../play/results.js";

/** @import {Result} from "../play/results.js" */

const RECENT = 10;
const MOST_TICKS = 5;

/** @param {Result[]} results */
const meanOf = (results) => results.reduce((sum, { pegs }) => sum + pegs, 0) / results.length;

/** A dot for each game and a line for the running mean, with fewer pegs higher up.
 * @param {Result[]} results @param {string} label */
function chartView(results, label) {
  // One early dead end must not flatten the rest, so the worst tenth lies on the lowest line.
  const sorted = results.map(({ pegs }) => pegs).sort((a, b) => a - b);
  const most = Math.max(sorted[Math.floor(0.9 * sorted.length)], 3);
  const x = (/** @type {number} */ index) =>
    (32 + (280 * (index + 0.5)) / results.length).toFixed(0);
  const y = (/** @type {number} */ pegs) =>
    (10 + (100 * (Math.min(pegs, most) - 1)) / (most - 1)).toFixed(1);
  // Two paths, however many games there are, and each point once.
  const dots = new Set(results.map(({ pegs }, index) => `M${x(index)} ${y(pegs)}h.01`));
  const span = Math.max(RECENT, Math.ceil(results.length / 30));
  const means = new Map(results.map((_, index) => [x(index), index]));
  const line = [...means].map(
    ([at, index]) => `${at},${y(meanOf(results.slice(Math.max(0, index + 1 - span), index + 1)))}`,
  );
  const every = Math.ceil(most / MOST_TICKS);
  const ticks = Array.from({ length: Math.ceil(most / every) }, (_, index) => 1 + index * every);
  return html`<svg viewBox="0 0 320 120" role="img" aria-label=${label}>
    ${ticks.map((pegs) => svg`<path class="rule" d="M28 ${y(pegs)}H316" /><text x="22" y=${y(pegs)}>${number(pegs)}</text>`)}
    <polyline class="mean" points=${line.join(" ")} />
    <path class=${results.length > 80 ? "dots many" : "dots"} d=${[...dots].join("")} />
  </svg>`;
}

/** @param {import("../../game/board.js").Board} board */
function boardTrend(board) {
  const results = resultsOn(board);
  if (results.length === 0) return nothing;
  const recent = results.slice(-RECENT);
  const best = results.reduce((fewest, { pegs }) => Math.min(fewest, pegs), Infinity);
  const [first, last] = [results[0], recent[recent.length - 1]].map(({ time }) =>
    date(time, { dateStyle: "medium" }),
  );
  const label = t("saved.trend.spoken", { pegs: recent.map(({ pegs }) => pegs).join(", ") });
  const mean = Math.round(10 * meanOf(recent)) / 10;
  return html`<section class="card trend">
    <h3>${boardTitle(board)}</h3>
    <dl class="tally">
      <div><dt>${t("saved.trend.best")}</dt><dd>${number(best)}</dd></div>
      <div><dt>${t("saved.trend.mean", { games: recent.length })}</dt><dd>${number(mean)}</dd></div>
      <div><dt>${t("saved.trend.games")}</dt><dd>${number(results.length)}</dd></div>
    </dl>
    ${results.length > 1 ? html`${chartView(results, label)}<p><span>${first}</span> <span>${last === first ? "" : last}</span></p>` : nothing}
  </section>`;
}

export function trendsView() {
  const boards = BOARD_NAMES.map((name) => namedGame(name).board);
  const hasAny = boards.some((board) => resultsOn(board).length > 0);
  return html`<h2>${t("saved.trend.title")}</h2>${boards.map(boardTrend)}
    <p class="note">${hasAny ? t("saved.trend.about") : t("saved.trend.none")}</p>`;
}
