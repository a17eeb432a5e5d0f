/** Around the board of a learning game: how far it has come, what to do, and the words to say. */

import { html, nothing } from "lit-html";
import { goalLabel } from "../../words/game.js";
import { t } from "../../words/words.js";
import { isWon } from "../play/play.js";
import { aidLevel, NOTHING, placeOf, showsMap } from "./aid.js";
import { exerciseOf, lessonOf, stepNamed } from "./curriculum.js";
import { stepText } from "./names.js";

/** @import {Play} from "../play/play.js" */

/** A bar in equal pieces. It is only for the eye, so words beside it must say the same.
 * @param {("done" | "current" | "")[]} states */
export function pips(states) {
  const pieces = states.map((state) => html`<i class=${state ? `is-${state}` : nothing}></i>`);
  return html`<span class="pips" aria-hidden="true">${pieces}</span>`;
}

/** The steps of the whole game or the lesson, or a drill's only one. @param {Play} play */
const stepsAround = ({ mode }) =>
  (mode.kind === "lesson" ? lessonOf(mode.id) : exerciseOf(mode))?.steps ?? [];

/** @param {Play} play */
export function progress(play) {
  const { kind, id } = play.mode;
  const [place, exercise] = [placeOf(play), exerciseOf(play.mode)];
  if (kind === "drill" || !exercise) return nothing;
  const steps = stepsAround(play);
  const at = steps.findIndex((step) => step.id === (place?.step.id ?? id));
  /** @param {number} index */
  const isDone = (index) =>
    kind === "heart"
      ? isWon(play) || place?.done.includes(index)
      : index < at + Number(isWon(play));
  const number = kind === "heart" ? (place?.done.length ?? steps.length - 1) + 1 : at + 1;
  return html`<p class="counts steps">
    ${kind === "heart" ? t("learn.partOf", { number, parts: steps.length }) : t("learn.stepOf", { number, steps: steps.length })}
    ${pips(steps.map((_, index) => (isDone(index) ? "done" : index === at ? "current" : "")))}
  </p>`;
}

/** @param {Play} play @returns {import("../play/modes.js").Task | null} */
export function task(play) {
  const [place, exercise] = [placeOf(play), exerciseOf(play.mode)];
  if (!exercise) return null;
  if (isWon(play)) return { text: "" };
  const texts = stepsAround(play).map(stepText);
  const isWhole = play.mode.kind === "heart";
  const map = t("learn.map", { parts: exercise.steps.length });
  const all = isWhole ? [...texts, t("learn.fromMemory"), map] : texts;
  if (!place) return { text: isWhole ? goalLabel(play.game) : stepText(exercise.steps[0]), all };
  if (showsMap(play, play.game)) return { text: map, all };
  const isShown = aidLevel(play, place) > NOTHING;
  return { text: isShown ? stepText(place.step) : t("learn.fromMemory"), all };
}

/** The words to say. Room is kept for those of every step, so that nothing moves.
 * @param {Play} play */
export function panel(play) {
  const place = placeOf(play);
  const step = place?.step ?? (play.mode.kind === "heart" ? null : stepNamed(play.mode.id));
  const isShown = step && step.beats.length > 1 && (!place || aidLevel(play, place) > NOTHING);
  const room = stepsAround(play)
    .filter(({ beats }) => beats.length > 1)
    .map(({ beats }) =>
      beats.map((word) => html`<span data-room=${t(`learn.beat.${word}`)}></span>`),
    )
    .map((words) => html`<div class="beats">${words}</div>`);
  const words = step?.beats.map(
    (word, index) =>
      html`<li aria-current=${index === place?.beat ? "step" : nothing}>${t(`learn.beat.${word}`)}</li>`,
  );
  const list = html`<ol class="beats" aria-label=${t("learn.beats")}>${words}</ol>`;
  return html`<div class="steady">${room}${isShown ? list : nothing}</div>`;
}
