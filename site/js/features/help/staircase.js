/** The best result along a game: a picture of steps for the eye, and a list of the mistakes. */

import { html, nothing } from "lit-html";
import { number } from "../../words/formats.js";
import { t } from "../../words/words.js";
import { reviewed } from "./review.js";
import { costLabel } from "./review-words.js";

/** A tap this near a step down is meant for it. */
const REACH_PIXELS = 22;

/**
 * @param {number} at The position on the board, in jumps. @param {number | undefined} chosen
 * @param {(jump: number) => void} onMistake @param {(step: number) => void} onStep
 */
export function staircaseView(at, chosen, onMistake, onStep) {
  const { results, mistakes } = reviewed();
  const known = results.filter((pegs) => pegs !== null);
  const [least, most] = [Math.min(...known), Math.max(...known)];
  // In per cent. Each position has a tread of its own, and a jump lies between two treads.
  const across = (/** @type {number} */ step) => (100 * step) / results.length;
  const down = (/** @type {number} */ pegs) => (100 * (pegs - least)) / Math.max(most - least, 1);
  const flats = [...new Set(known)].map((pegs) => {
    const [first, last] = [results.indexOf(pegs), results.lastIndexOf(pegs)];
    const place = `left:${across(first)}%;width:${across(last + 1 - first)}%;top:${down(pegs)}%`;
    return html`<b .style=${place}><span>${number(pegs)}</span></b>`;
  });
  const drops = mistakes.map(({ jump, then }) => {
    const place = `left:${across(jump)}%;top:${down(then ?? least)}%`;
    return html`<i class=${jump === chosen ? "chosen" : ""} .style=${place}></i>`;
  });
  /** @param {MouseEvent} event */
  const tap = ({ currentTarget, clientX }) => {
    const { left, width } = /** @type {Element} */ (currentTarget).getBoundingClientRect();
    const place = ((clientX - left) / width) * results.length;
    const [near] = mistakes
      .map(({ jump }) => jump)
      .sort((a, b) => Math.abs(a - place) - Math.abs(b - place));
    if (Math.abs(near - place) * (width / results.length) < REACH_PIXELS) onMistake(near);
    else onStep(Math.max(0, Math.floor(place)));
  };
  const items = mistakes.map((mistake) => {
    const { jump, played, before, then, cost } = mistake;
    const fall = cost > 0 ? t("review.fall", { before: before ?? 0, after: then ?? 0 }) : "";
    return html`<li><button type="button" class="card" aria-current=${jump === chosen ? "step" : nothing}
      @click=${() => onMistake(jump)}><b>${t("review.jump", { jump })}</b>
      <span class="unseen">${played}</span> <small>${costLabel(mistake)}</small>
      <span class="unseen">${fall}</span></button></li>`;
  });
  return html`<figure class="staircase">
      <figcaption>${t("review.staircase")}</figcaption>
      <div aria-hidden="true" @click=${tap}><p>${flats}<u .style=${`left:${across(at + 0.5)}%`}></u>${drops}</p></div>
    </figure>
    <ol class="mistakes" aria-label=${t("review.mistakes")}>${items}</ol>`;
}
