/** The keys that step through a game or a solution. */

/** The board and fields have their own use for these keys. */
const KEEPS_KEYS = "[data-hole], input, textarea, select";

/** The step from 0 to `last` that a key leads to, or null if the key is not for stepping.
 * @param {KeyboardEvent} event @param {number} step @param {number} last */
export function stepOfKey({ key, target, altKey, ctrlKey, metaKey, shiftKey }, step, last) {
  const to = { ArrowLeft: step - 1, ArrowRight: step + 1, Home: 0, End: last }[key];
  if (to === undefined || altKey || ctrlKey || metaKey || shiftKey) return null;
  const isTaken = /** @type {Element} */ (target).closest(KEEPS_KEYS);
  return isTaken ? null : Math.max(0, Math.min(to, last));
}
