/** What a jump can do without, and so is left out of the first download. */

import { HOP_MILLISECONDS, prefersStillness } from "./motion.js";
import { buzz, fanfare, knock } from "./sound.js";

export { showCapture } from "./rolling.js";
export { prepareSound } from "./sound.js";

/** @import {Scene} from "./feedback.js" */

const LANDING_SECONDS = 0.2;
const SPARKS = 40;

/** Sparks fly from the winning peg, and those in the rim leap up in turn.
 * @param {HTMLElement} peg @param {HTMLElement[]} captured */
export function celebrate(peg, captured) {
  if (prefersStillness()) return;
  for (const [index, each] of captured.entries()) {
    const delay = 500 + (700 * index) / captured.length;
    const leap = { transform: "translateY(-0.22em) scale(1.35)", offset: 0.4 };
    each.animate([leap], { duration: 420, delay, easing: "ease-in-out" });
  }
  const hole = /** @type {HTMLElement} */ (peg.parentElement);
  const sparks = Object.assign(document.createElement("div"), { className: "sparks" });
  sparks.style.cssText = hole.style.cssText;
  hole.parentElement?.append(sparks);
  for (let index = 0; index < SPARKS; index++) {
    const spark = sparks.appendChild(document.createElement("i"));
    // By the golden angle, which spreads any number evenly.
    const path = `rotate(${index * 137.5}deg) translateX`;
    const frames = [
      { transform: `${path}(0) scale(0.4)`, opacity: 1 },
      { opacity: 1, offset: 0.85 },
      { transform: `${path}(${1 + (2.4 * index) / SPARKS}em) rotate(200deg)`, opacity: 0 },
    ];
    const timing = { duration: 1300, delay: HOP_MILLISECONDS, easing: "cubic-bezier(.1,.7,.3,1)" };
    spark.animate(frames, timing).onfinish = () => sparks.remove();
  }
}

/** @param {number} run @param {boolean} isWin @param {Scene["byHand"]} byHand */
export function sound(run, isWin, byHand) {
  const isStill = prefersStillness();
  const delay = isStill || byHand === "dropped" ? 0 : LANDING_SECONDS;
  knock(run, delay);
  if (isWin) fanfare(delay + 0.2);
  if (byHand && !isStill) buzz(isWin ? [12, 300, 20, 90, 20, 90, 50] : [12]);
}
