/** Your progress: the trend, what the other features have to show, and personal bests. */

import { html, nothing } from "lit-html";
import { frame } from "../../app/frame.js";
import { paged, showMoreButton } from "../../app/paging.js";
import { picture } from "../../board/picture.js";
import { gameToList } from "../../solver/boards.js";
import { unknownBoards } from "../../solver/questions.js";
import { lines, row, rows } from "../../ui/lists.js";
import { duration, labels, sentences } from "../../words/formats.js";
import { problemLabel } from "../../words/game.js";
import { t } from "../../words/words.js";
import { begin } from "../play/actions.js";
import { openLink } from "../play/links.js";
import { isLesson, isSetTask, titleOf } from "../play/modes.js";
import { records } from "../play/records.js";
import { noteSavedGames } from "../play/results.js";
import { allSaves } from "../play/saves.js";
import { wonBadge } from "../play/views.js";
import { trendsView } from "./trend.js";
import { countWins } from "./wins.js";

/** @import {Best, PersonalRecord} from "../play/records.js" */
/** @typedef {{progressView: () => unknown}} Section */
/** @typedef {{shown?: number}} Params */

/** A miss at a set task is no best, though an earlier release kept it as one.
 * @param {PersonalRecord} record @param {Best | null} best */
const isShown = ({ mode }, best) => best !== null && (best.won || !isSetTask(mode));

/** Free games come first, and then the latest wins. */
function bests() {
  const all = [...records.values().values()].filter(
    (record) =>
      !isLesson(record.mode) &&
      [record.unaided, record.helped].some((best) => isShown(record, best)),
  );
  const isTask = (/** @type {PersonalRecord} */ { mode }) => Number(isSetTask(mode));
  return all.sort((a, b) => isTask(a) - isTask(b) || (b.wonAt ?? 0) - (a.wonAt ?? 0));
}

/** @param {PersonalRecord} record @param {Best | null} best @param {string} [tag] */
function bestView(record, best, tag) {
  if (!best || !isShown(record, best)) return null;
  const { won, pegs, moves, milliseconds } = best;
  const figures = labels(
    t("saved.bestPegs", { pegs }),
    t("saved.bestMoves", { moves }),
    milliseconds > 0 && duration(milliseconds),
    !won && t("saved.notWon"),
  );
  return html`<span class="best">${figures} ${tag ? html`<em>${tag}</em>` : nothing}</span>`;
}

/** Choosing a best plays its start again. @param {PersonalRecord} record */
function bestRow(record) {
  const { link, name, mode, unaided, helped } = record;
  const game = gameToList(link);
  return row({
    image: game ? picture(game) : "boards",
    title: titleOf({ game, name, mode }),
    detail: lines(
      game && problemLabel(game),
      (unaided?.isOnlyBest || helped?.isOnlyBest) && t("saved.onlyBest"),
      bestView(record, unaided),
      bestView(record, helped, t("saved.helped")),
    ),
    badge: wonBadge(record),
    open: () => (game ? begin(game, { mode, name }) : openLink(link)),
  });
}

function winsView() {
  const { won, unaided } = countWins();
  return won > 0
    ? html`<p>${sentences(t("saved.wins", { won }), unaided > 0 && t("saved.unaidedWins", { unaided }))}</p>`
    : nothing;
}

/** @param {{items: PersonalRecord[], more: number}} page */
function bestsView(page) {
  return html`<h2>${t("saved.bests")}</h2>${winsView()}
    <div class="bests">${rows(page.items.map(bestRow))}</div>${showMoreButton(page)}
    <p class="note">${t("saved.bestsNote")}</p>`;
}

/** @param {Section[]} sections */
export function progressScreen(sections) {
  return {
    enter: () => noteSavedGames(allSaves()),

    /** @param {Params} params */
    view(params) {
      const page = paged(bests(), params);
      const content = html`<div class="narrow">
        ${trendsView()}${sections.map((section) => section.progressView())}
        ${page.items.length > 0 ? bestsView(page) : nothing}
      </div>`;
      return frame({ title: t("saved.way.progress"), content });
    },

    /** @param {Params} params */
    questions: (params) => unknownBoards(paged(bests(), params).items.map(({ link }) => link)),
  };
}
