/** Pegs that hop, come and go. The board shows the new position at once; this only
 * decorates. Lengths are in em, the distance between neighbouring holes. */

/** @import {Point} from "./layout.js" */
/** @import {Orientation} from "./orientation.js" */

export const HOP_MILLISECONDS = 300;

export const prefersStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** Asking an element for its animations would make the browser work out all styles in mid-render.
 * @type {WeakMap<Element, Animation>} */
const latest = new WeakMap();

/** @param {Element} element */
export const stop = (element) => latest.get(element)?.cancel();

/** @param {Element} element @param {Keyframe[]} frames @param {KeyframeAnimationOptions} timing */
function animate(element, frames, timing) {
  stop(element);
  if (prefersStillness()) return null;
  const animation = element.animate(frames, { fill: "backwards", ...timing });
  latest.set(element, animation);
  return animation;
}

/** Chromium turns em into pixels as an animation starts, so a board that is resized must renew them.
 * @param {Element} board */
export function refit(board) {
  for (const animation of board.getAnimations({ subtree: true })) {
    const effect = /** @type {KeyframeEffect} */ (animation.effect);
    if (animation.constructor === Animation) effect.setKeyframes(effect.getKeyframes());
  }
}

/** Move over the other pegs. A z-index among the frames would keep them off the compositor.
 * @param {Element} peg @param {Keyframe[]} frames @param {KeyframeAnimationOptions} timing */
export function fly(peg, frames, timing) {
  const flight = animate(peg, frames, timing);
  if (!flight) return;
  peg.classList.add("aloft");
  flight.onfinish = flight.oncancel = () => peg.classList.remove("aloft");
}

/** Where a peg that belongs at `home` is drawn. @param {Point} point @param {Point} home */
export const at = ({ x, y }, home, lift = 0) => `${x - home.x}em ${y - home.y - lift}em`;

/** @param {HTMLElement} peg @param {Point} from @param {Point} to */
export function hop(peg, from, to) {
  const frames = Array.from({ length: 9 }, (_, frame) => {
    const left = 1 - frame / 8;
    const height = 4 * left * (1 - left);
    const point = { x: to.x + (from.x - to.x) * left, y: to.y + (from.y - to.y) * left };
    return { translate: at(point, to, 0.45 * height), scale: 1 + 0.3 * height };
  });
  fly(peg, frames, { duration: HOP_MILLISECONDS, easing: "cubic-bezier(.3,.1,.4,1)" });
}

/** The player has carried the peg there already. @param {HTMLElement} peg */
export function settle(peg) {
  animate(peg, [{ scale: 1.22 }, { scale: 1 }], { duration: 140 });
}

const IN_PLACE = { opacity: 1, scale: 1, translate: "0 0" };
const TAKEN_OFF = { opacity: 0, scale: 1.25, translate: "0 -45%" };

/** @param {HTMLElement} peg */
export function leave(peg) {
  animate(peg, [IN_PLACE, TAKEN_OFF], { duration: 240, easing: "ease-in" });
}

/** @param {HTMLElement} peg */
export function arrive(peg) {
  animate(peg, [TAKEN_OFF, IN_PLACE], { duration: 200, easing: "ease-out" });
}

/** The board swings into its new place. It shrinks on the way, so that its corners stay in its box.
 * @param {Element} board @param {Orientation} from @param {Orientation} to */
export function swing(board, from, to) {
  const back = ((from.degrees - to.degrees + 540) % 360) - 180;
  const frames =
    from.isMirrored === to.isMirrored
      ? [{ rotate: `${back}deg`, scale: 1 }, { scale: 0.75 }, { rotate: "0deg", scale: 1 }]
      : [{ scale: "-1 1" }, { scale: "1 1" }];
  animate(board, frames, { duration: 320, easing: "ease-in-out" });
}

/** A small shake of the head. @param {HTMLElement} peg */
export function shake(peg) {
  const frames = [0, -9, 8, -5, 0].map((x) => ({ translate: `${x}% 0` }));
  animate(peg, frames, { duration: 260 });
}

/** Let go of a dragged peg. @param {HTMLElement} peg */
export function slideHome(peg) {
  const { translate } = peg.style;
  peg.style.translate = "";
  const frames = [{ translate }, { translate: "0 0" }];
  if (translate) fly(peg, frames, { duration: 160, easing: "ease-out" });
}
