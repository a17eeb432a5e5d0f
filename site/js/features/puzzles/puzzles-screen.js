/** Puzzles: the next of the course, one more, the classic figures and the course. */

import { html, nothing } from "lit-html";
import { frame } from "../../app/frame.js";
import { asNewVisit, openScreen, setParams } from "../../app/navigation.js";
import { picture } from "../../board/picture.js";
import { questions } from "../../solver/questions.js";
import { stateOf } from "../../solver/service.js";
import { choice } from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";
import { lines, row, rows, tiles } from "../../ui/lists.js";
import { labels } from "../../words/formats.js";
import { t } from "../../words/words.js";
import { begin } from "../play/actions.js";
import { attempts } from "../play/credit.js";
import { offers } from "../play/mistakes.js";
import { taskRecord } from "../play/records.js";
import { games } from "../play/saves.js";
import { openSaved } from "../play/saving.js";
import { currentPlay } from "../play/state.js";
import { CHAPTERS, COURSE, FIGURES, isPassed, nextInCourse, puzzleAfter } from "./catalogue.js";
import { puzzleTitle } from "./modes.js";
import { makePuzzle, openPuzzle } from "./opening.js";
import { wonOf } from "./progress.js";
import { GRADES, gradeBelow, halfPlayed, spareOf, suitedGrade } from "./spares.js";
import { starsOf, starsView } from "./stars.js";

/** @import {Listed} from "./catalogue.js" */
/** @typedef {{after?: string, below?: string, grade?: string, opened?: string[],
 *   making?: {grade: string, seed: number}}} Params */

/** The browser's Back button returns to the list. @param {Listed} puzzle */
const openListed = (puzzle) => asNewVisit(() => openPuzzle(puzzle));

/** Once the spare puzzles of a grade have all their stars, the wheel makes new ones.
 * @param {string} grade */
function openOneMore(grade) {
  const begun = halfPlayed(grade);
  if (begun) return openSaved(begun.id);
  const spare = spareOf(grade, currentPlay().game);
  if (spare) return begin(spare.game, { mode: { kind: "endless", grade, par: spare.par } });
  const seed = Math.floor(Math.random() * 2 ** 31);
  setParams({ making: { grade, seed } });
  makePuzzle(questions.puzzle(grade, seed), (made) => ({ kind: "endless", grade: made.grade }));
}

/** "Next puzzle" comes here with the id of the one just won, and "One more" with an empty one.
 * "An easier puzzle" adds the grade to stay `below`. @param {Params} params */
function enter({ after, below }) {
  games.open();
  attempts.open();
  if (after === undefined) return;
  setParams({ after: undefined, below: undefined });
  const next = after && puzzleAfter(after);
  if (next) openPuzzle(next);
  else openOneMore(below ? gradeBelow(below) : (halfPlayed()?.grade ?? suitedGrade()));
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

/** Only the chapter of the next puzzle is open at first. @param {Listed | undefined} next
 * @param {Params} params */
function courseView(next, { opened = next?.chapter ? [next.chapter] : [] }) {
  const chapters = CHAPTERS.map(({ id, marks }) => {
    const puzzles = COURSE.filter(({ chapter }) => chapter === id);
    const isOpen = opened.includes(id);
    /** @param {Event} event */
    const toggle = ({ currentTarget }) => {
      setParams({ opened: isOpen ? opened.filter((each) => each !== id) : [...opened, id] });
      const card = /** @type {Element} */ (currentTarget).closest(".chapter");
      requestAnimationFrame(() => card?.scrollIntoView({ block: "nearest" }));
    };
    const inside = () => html`<figure class="idea">
        ${picture(puzzles[0].game, { block: marks })}<figcaption>${t(`puzzles.idea.${id}`)}</figcaption>
      </figure>
      ${tiles(puzzles.map((puzzle) => tile(puzzle, next)))}`;
    return html`<section class="card chapter ${id === next?.chapter ? "current" : ""}">
      <h3><button type="button" class="entry" aria-expanded=${isOpen} @click=${toggle}>
        <span><b>${t(`puzzles.chapter.${id}`)}</b> <small>${wonOf(puzzles)}</small></span>
        ${icon("back")}
      </button></h3>
      ${isOpen ? inside() : nothing}
    </section>`;
  });
  return html`<h2>${t("puzzles.course")} <small>${wonOf(COURSE)}</small></h2>
    <progress class="course" aria-label=${t("puzzles.course")} max=${COURSE.length}
      value=${COURSE.filter(isPassed).length}></progress>
    ${next ? nothing : html`<p>${t("puzzles.courseDone")}</p>`}${chapters}`;
}

/** @param {Params} params */
function oneMoreView(params) {
  const suited = suitedGrade();
  const grade = params.grade ?? halfPlayed()?.grade ?? suited;
  const begun = halfPlayed(grade);
  const names = Object.fromEntries(GRADES.map((each) => [each, t(`puzzles.grade.${each}`)]));
  const note = begun ? t("puzzles.halfPlayed") : grade === suited && t("puzzles.atYourLevel");
  const oneMore = row({
    image: begun ? picture(begun.game) : "puzzle",
    title: t("puzzles.oneMore"),
    detail: labels(note, names[grade]),
    open: () => openOneMore(grade),
  });
  return html`${rows([oneMore])}
    ${choice(t("puzzles.worksheet.grade"), names, grade, (to) => setParams({ grade: to }))}`;
}

/** @param {Params} params */
function view(params) {
  const next = nextInCourse();
  const mistakeRows = offers().map(({ label, open }) =>
    row({ image: "stairs", title: label(), detail: t("help.mistake.task"), open }),
  );
  const worksheet = row({
    image: "print",
    title: t("puzzles.worksheet.title"),
    detail: t("puzzles.worksheet.detail"),
    open: () => openScreen("worksheet"),
  });
  const content = html`<div class="columns">
      <section>${rows([...mistakeRows, next ? nextRow(next) : nothing, worksheet])}</section>
      <section>${oneMoreView(params)}</section>
    </div>
    <h2>${t("puzzles.figures")} <small>${wonOf(FIGURES)}</small></h2>
    ${tiles(FIGURES.map((puzzle) => tile(puzzle, next)))}
    ${courseView(next, params)}
    <p class="note">${t("puzzles.starsRule")}</p>`;
  return frame({ title: t("puzzles.title"), content });
}

export const screen = {
  enter,
  view,
  status: (/** @type {Params} */ params) => (isMaking(params) ? t("puzzles.making") : ""),
};
