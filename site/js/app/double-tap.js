/**
 * Keeps the second tap of a double tap off whatever has replaced the control that took the first.
 * An invisible shield covers that spot for a moment. It stops taps on buttons, fields and boards
 * alike, and leaves the keyboard and the rest of the page alone.
 */

/** Too short for anyone to see a new control and aim at it. */
const SHIELD_MILLISECONDS = 350;
/** A finger comes down less exactly than a mouse. */
const RADIUS_PIXELS = { mouse: 8, other: 24 };

/** A button with other words is another button, even if its element is reused.
 * @param {Element} control */
const wordsOn = (control) => (control.matches("button") ? control.textContent : null);

/** Returns a function to call after each render. @param {HTMLElement} root */
export function guardDoubleTaps(root) {
  /** @type {{event: PointerEvent, control: Element, words: string | null} | null} */
  let tap = null;
  /** @type {HTMLElement | undefined} */
  let shield;

  /** @param {PointerEvent} event */
  function noteTap(event) {
    const target = /** @type {Element} */ (event.target);
    const control = target.closest("peg-board") ?? target.closest("button") ?? target;
    tap = { event, control, words: wordsOn(control) };
    // After a tap elsewhere, the next one is not part of the double tap.
    shield?.remove();
  }
  root.addEventListener("pointerdown", noteTap, { capture: true });

  return () => {
    if (!tap || (tap.control.isConnected && wordsOn(tap.control) === tap.words)) return;
    shield = shieldAt(tap.event);
    tap = null;
  };
}

/** @param {PointerEvent} event */
function shieldAt({ x, y, pointerType }) {
  const radius = pointerType === "mouse" ? RADIUS_PIXELS.mouse : RADIUS_PIXELS.other;
  const shield = document.body.appendChild(document.createElement("div"));
  shield.style.cssText = `position: fixed; z-index: 100; left: ${x - radius}px; top: ${y - radius}px;
    padding: ${radius}px; border-radius: 50%`;
  // The focus stays where it is, and a touch that outlasts the shield makes no click.
  for (const type of ["mousedown", "touchend"]) {
    shield.addEventListener(type, (event) => event.cancelable && event.preventDefault());
  }
  // Unlike a timer, an animation counts from the first frame, however long that takes to draw.
  shield.animate(null, SHIELD_MILLISECONDS).onfinish = () => shield.remove();
  return shield;
}
