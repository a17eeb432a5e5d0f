/** Damaged values are moved out of the way, unchanged, in case a later version can read them. */

import { keysAfter, readText, removeOnceSaved, storageHealth, writeText } from "./local.js";

const PREFIX = "damaged:";

/** @param {string} key @param {string} text */
export function quarantine(key, text) {
  writeText(`${PREFIX}${key}:${Date.now()}`, text);
  removeOnceSaved(key);
  storageHealth.set({ quarantined: storageHealth.get().quarantined + 1 });
}

/** For a value whose key a later version has taken, which will merge the two. Null withdraws it.
 * @param {string} key @param {string | null} text */
export function setAside(key, text) {
  const own = `${PREFIX}${key}:${Math.round(performance.timeOrigin)}`;
  if (text === null) removeOnceSaved(own);
  else writeText(own, text);
}

/** The texts in quarantine, each under `KIND:ID:TIME`. @returns {[string, string][]} */
export function quarantinedTexts() {
  return keysAfter(PREFIX).map((key) => [key, readText(PREFIX + key) ?? ""]);
}

/** @param {string} key As `quarantinedTexts` gives it. */
export function dropFromQuarantine(key) {
  removeOnceSaved(PREFIX + key);
}
