/** Turns a message's id into words, in the player's language. The messages are in `site/messages/`. */

import languages from "generated/languages";
import { slice } from "../store/store.js";
import { closestOf, DEFAULT_LANGUAGE } from "./closest.js";
import { fill, intl } from "./fill.js";

/** @typedef {Record<string, string | number | boolean>} Values */
/** @typedef {{kind: string, values: Record<string, any>}} WheelMessage */

const words = slice("words", {
  language: DEFAULT_LANGUAGE,
  messages: /** @type {Catalogue} */ ({}),
  hasLate: false,
});

/** Once a late script has needed its messages, every language must come with them. */
let needsLate = false;

/** Each language's name in that language, by its code. */
export const LANGUAGE_NAMES = Object.fromEntries(
  Object.entries(languages).map(([code, { name }]) => [code, name]),
);

export const language = () => words.get().language;

/** @param {readonly string[]} wanted */
export const closestLanguage = (wanted) => closestOf(Object.keys(languages), wanted);

/** @param {string} code @returns {Promise<void>} */
export async function speak(code) {
  const { first, late } = languages[code];
  const hasLate = needsLate;
  const parts = await Promise.all(hasLate ? [first(), late()] : [first()]);
  if (hasLate !== needsLate) return speak(code);
  const messages = Object.assign({}, ...parts.map((part) => part.default));
  words.set({ language: code, messages, hasLate });
}

/** Adds the messages that only late scripts use. @returns {Promise<void>} */
export async function fetchLateWords() {
  needsLate = true;
  if (words.get().hasLate) return;
  const { default: late } = await languages[language()].late();
  // A change of language meanwhile has brought its own.
  const { messages, hasLate } = words.get();
  if (!hasLate) words.set({ messages: { ...messages, ...late }, hasLate: true });
}

/** @param {string} id @param {Values} [values] @returns {string} */
export function t(id, values) {
  const { language, messages } = words.get();
  if (!(id in messages)) throw new RangeError(`no message is named ${id}`);
  return fill(messages[id], language, values);
}

/** For ids that come from a save or a link, which may name something that this release lacks.
 * @param {string} id */
export function hasMessage(id) {
  return id in words.get().messages;
}

/** An error, note or choice of the wheel's, in words. @param {WheelMessage} message
 * @returns {string} */
export function wheelText({ kind, values }) {
  // Only the screen for pasting meets the reader's messages. Not named by a stem, they come with it.
  const id = [`wheel.${kind}`, ["reading", kind].join(".")].find(hasMessage);
  const worded = Object.entries(values ?? {}).map(([name, value]) => {
    if (Array.isArray(value)) return [name, list(value.map(String))];
    return [name, value?.kind ? wheelText(value) : value];
  });
  return id ? t(id, Object.fromEntries(worded)) : t("app.solverRefused");
}

/** @param {string[]} items @param {"and" | "or"} joiner */
export function list(items, joiner = "and") {
  const type = joiner === "and" ? "conjunction" : "disjunction";
  return intl(Intl.ListFormat, language(), { type }).format(items);
}

/** The address of a static page, such as the guide, in the player's language. @param {string} path */
export function pageAddress(path) {
  return language() === DEFAULT_LANGUAGE ? path : `${language()}/${path}`;
}
