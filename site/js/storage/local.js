/** localStorage under this site's prefix. What it refuses is held in memory, so play goes on. */

import { slice } from "../store/store.js";

const PREFIX = "pegsolitaire:";

/** How storage is faring. The counts only rise, so that each rise can be reported. */
export const storageHealth = slice("storage", { isSaving: true, quarantined: 0, leftUnread: 0 });

/** Writes that storage has refused so far, and as null the removals that wait for them.
 * @type {Map<string, string | null>} */
const unsaved = new Map();

/** @param {string} key */
export function readText(key) {
  if (unsaved.has(key)) return unsaved.get(key) ?? null;
  try {
    return localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

/** @param {string} key @param {string} text */
export function writeText(key, text) {
  unsaved.set(key, text);
  flush();
}

/** This never waits, since it may be what makes room for the refused writes. @param {string} key */
export function removeText(key) {
  unsaved.delete(key);
  succeeds(() => localStorage.removeItem(PREFIX + key));
  flush();
}

/** For a value that has been copied to another key: it stays stored until its copy is.
 * @param {string} key */
export function removeOnceSaved(key) {
  unsaved.set(key, null);
  flush();
}

function flush() {
  for (const [key, text] of unsaved) {
    if (text !== null && succeeds(() => localStorage.setItem(PREFIX + key, text))) {
      unsaved.delete(key);
    }
  }
  const isSaving = [...unsaved.values()].every((text) => text === null);
  for (const key of isSaving ? unsaved.keys() : []) {
    if (succeeds(() => localStorage.removeItem(PREFIX + key))) unsaved.delete(key);
  }
  storageHealth.set({ isSaving });
}

/** Storage throws when it is full or blocked. @param {() => void} change */
function succeeds(change) {
  try {
    change();
    return true;
  } catch {
    return false;
  }
}

/** What follows `start` in each key that begins with it. @param {string} start */
export function keysAfter(start) {
  const whole = PREFIX + start;
  const stored = storedKeys().filter((key) => key.startsWith(whole));
  const ends = new Set(stored.map((key) => key.slice(whole.length)));
  for (const [key, text] of unsaved) {
    if (key.startsWith(start)) ends[text === null ? "delete" : "add"](key.slice(start.length));
  }
  return [...ends];
}

/** @param {(key: string) => void} listener Gets each key that another tab has written. */
export function watchOtherTabs(listener) {
  addEventListener("storage", ({ key }) => {
    if (key?.startsWith(PREFIX)) listener(key.slice(PREFIX.length));
  });
}

function storedKeys() {
  try {
    return Object.keys(localStorage);
  } catch {
    return [];
  }
}
