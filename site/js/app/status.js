/** What the page's one status region says. */

import { slice } from "../store/store.js";

/**
 * @typedef {object} Statement
 * @property {string} text
 * @property {string} [headline]
 * @property {string} [spoken] For screen readers alone: what the board shows to the eye.
 * @property {boolean} [isLasting] It stays on view while remarks are made.
 * @property {boolean} [isRemark] About a peg in hand, and not about how the game stands.
 */
/** @typedef {string | Statement} Message */

export const status = slice("status", {
  statement: /** @type {Statement | null} */ (null),
  isRepeat: false,
});

/** @param {Message} message @returns {Statement | null} */
export function asStatement(message) {
  if (typeof message !== "string") return message;
  return message ? { text: message } : null;
}

/** @param {Message} message */
function isOnView(message) {
  return JSON.stringify(asStatement(message)) === JSON.stringify(status.get().statement);
}

/** An empty message leaves the screen's own words, if it has any. @param {Message} message */
export function say(message) {
  const isRepeat = message !== "" && isOnView(message) && !status.get().isRepeat;
  status.set({ statement: asStatement(message), isRepeat });
}

/** Bring a message up to date, unless another has followed it.
 * @param {Message} old @param {Message} message */
export function amend(old, message) {
  if (isOnView(old) && !isOnView(message)) say(message);
}
