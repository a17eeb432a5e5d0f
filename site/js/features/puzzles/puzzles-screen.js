/** Puzzles: the next of the course, one more, the classic figures and the course. */

import { html, nothing } from "lit-html";
import { frame } from "../../app/frame.js";
import { asNewVisit, openScreen, setParams } from "../../app/navigation.js";
import { picture } from "../../board/picture.js";
import { questions } from "../../solver/questions.js";
import { stateOf } from "../../solver/service.js";
import { lines, row, rows, tiles } from "../../ui/lists.js";
import { labels } from "../../words/formats.js";
import { t } from "../../words/words.js";
import { begin } from "../play/actions.js";
import { taskRecord } from "../play/records.js";
import { currentPlay } from "../play/state.js";
import { CHAPTERS, COURSE, FIGURES, isPassed, nextInCourse, puzzleAfter } from "./catalogue.js";
import { puzzleTitle } from "./modes.js";
import { makePuzzle, openPuzzle } from "./opening.js";
import { wonOf } from "./progress.js";
import { spareOf, suitedGrade } from "./spares.js";
import { starsOf, starsView } from "./stars.js";

/** @import {Listed} from "./catalogue.js" */
/** @typedef {{after?: string, making?: {grade: string, seed: number}}} Params */

/** The browser's Back button returns to the list. @param {Listed} puzzle */
const openListed = (puzzle) => asNewVisit(() => openPuzzle(puzzle));

/** Once the spare puzzles of a grade have all their stars, the wheel makes new ones. */
function openOneMore() {
  const grade = suitedGrade();
  const spare = spareOf(grade, currentPlay().game);
  if (spare) return begin(spare.game, { mode: { kind: "endless", grade, par: spare.par } });
  const seed = Math.floor(Math.random() * 2 ** 31);
  setParams({ making: { grade, seed } });
  makePuzzle(questions.puzzle(grade, seed), (made) => ({ kind: "endless", grade: made.grade }));
}

/** "Next puzzle" comes here with the id of the one just won, and "One more" with an empty one.
 * @param {Params} params */
function enter({ after }) {
  if (after === undefined) return;
  setParams({ after: undefined });
  const next = after && puzzleAfter(after);
  if (next) openPuzzle(next);
  else openOneMore();
}

/** @param {Params} params */
function isMaking({ making }) {
  return !!making && stateOf(questions.puzzle(making.grade, making.seed)).status === "running";
}

/** @param {Listed} puzzle */
function nextRow(puzzle) {
  const place = { number: COURSE.indexOf(puzzle) + 1, all: COURSE.length };
  return row({
    image: picture(puzzle.game),
    title: t("puzzles.nextUp"),
    detail: lines(
      labels(puzzleTitle(puzzle.id), t(`puzzles.grade.${puzzle.grade}`)),
      t("puzzles.courseStep", place),
    ),
    open: () => openListed(puzzle),
  });
}

/** @param {Listed} puzzle @param {Listed | undefined} next */
function tile(puzzle, next) {
  const { kind, id, game, grade, par } = puzzle;
  return {
    image: picture(game),
    title: puzzleTitle(id),
    detail: lines(t("puzzles.pegs", { pegs: game.pegs.size }), t(`puzzles.grade.${grade}`)),
    badge: starsView(starsOf(taskRecord(kind, id), par)),
    isCurrent: puzzle === next,
    open: () => openListed(puzzle),
  };
}

/** @param {Listed | undefined} next */
function courseView(next) {
  const chapters = CHAPTERS.map(({ id, marks }) => {
    const puzzles = COURSE.filter(({ chapter }) => chapter === id);
    return html`<h3>${t(`puzzles.chapter.${id}`)} <small>${wonOf(puzzles)}</small></h3>
      <figure class="idea">
        ${picture(puzzles[0].game, { block: marks })}<figcaption>${t(`puzzles.idea.${id}`)}</figcaption>
      </figure>
      ${tiles(puzzles.map((puzzle) => tile(puzzle, next)))}`;
  });
  return html`<h2>${t("puzzles.course")} <small>${wonOf(COURSE)}</small></h2>
    <progress class="course" aria-label=${t("puzzles.course")} max=${COURSE.length}
      value=${COURSE.filter(isPassed).length}></progress>
    ${next ? nothing : html`<p>${t("puzzles.courseDone")}</p>`}${chapters}`;
}

function view() {
  const next = nextInCourse();
  const oneMore = row({
    image: "puzzle",
    title: t("puzzles.oneMore"),
    detail: labels(t("puzzles.atYourLevel"), t(`puzzles.grade.${suitedGrade()}`)),
    open: openOneMore,
  });
  const worksheet = row({
    image: "print",
    title: t("puzzles.worksheet.title"),
    detail: t("puzzles.worksheet.detail"),
    open: () => openScreen("worksheet"),
  });
  const content = html`<div class="columns">
      <section>${rows([next ? nextRow(next) : nothing, oneMore])}</section>
      <section>${rows([worksheet])}</section>
    </div>
    <h2>${t("puzzles.figures")} <small>${wonOf(FIGURES)}</small></h2>
    ${tiles(FIGURES.map((puzzle) => tile(puzzle, next)))}
    ${courseView(next)}
    <p class="note">${t("puzzles.starsRule")}</p>`;
  return frame({ title: t("puzzles.title"), content });
}

export const screen = {
  enter,
  view,
  status: (/** @type {Params} */ params) => (isMaking(params) ? t("puzzles.making") : ""),
};
