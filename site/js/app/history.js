/**
 * The browser's history follows the state. Each entry remembers its tab's game and open screen,
 * so a reload comes back to both. A link is taken out of the address once it is opened, so that a
 * reload keeps the progress made since.
 */

import { newId } from "../storage/collection.js";
import { always, slice, together } from "../store/store.js";
import { recallDraft, rememberDraft } from "./drafts.js";
import { closeScreen, goTo, navigation, openScreen } from "./navigation.js";

/** @import {Place} from "./navigation.js" */
/**
 * What history needs of the game, which it is handed.
 * @template State
 * @typedef {object} GameHooks
 * @property {() => State} state Says which game the tab shows, as JSON data.
 * @property {(state: State | undefined) => void} start
 * @property {(state: State) => void} restore
 * @property {(link: string) => Promise<void> | void} openLink Settles once the link has opened,
 *   failed or been given up.
 */
/**
 * A visit begins with each link. Its entry of depth 0 is the game's. All secondary screens share
 * that of depth 1, so that Back closes a screen.
 * `desk` holds the game's state. The first release wrote `isExtra` in place of a depth.
 * @typedef {{visit: string, desk: any, screen: Place | null, depth?: number, isExtra?: boolean}} Entry
 */

/** The static pages end the query with this to open the report screen. */
const REPORT_QUERY = /[?&]problem$/;

/** The entry holds a link that has yet to open, and must not be written over. */
const opening = slice("opening", { link: /** @type {{text: string} | null} */ (null) });

/** The depth of the entry last written, which tells Back from Forward. */
let lastDepth = 0;

/** @param {Entry} entry */
const depthOf = (entry) => entry.depth ?? (entry.isExtra ? 1 : 0);

/** @template State @param {GameHooks<State>} hooks */
export function startHistory(hooks) {
  /** @type {Entry | null} */
  const entry = history.state;
  hooks.start(entry?.desk);
  navigation.set({ visit: entry?.visit ?? newId(), place: placeOf(entry) });
  if (REPORT_QUERY.test(location.search)) openScreen("problem");
  if (hasFragment()) openFragment(hooks);
  always(() => writeEntry(hooks));
  addEventListener("popstate", (event) => together(() => arriveAt(event.state, hooks)));
}

export function hasFragment() {
  return location.hash.length > 1;
}

/** @param {Entry | null} entry */
function placeOf(entry) {
  if (!entry?.screen) return null;
  const draft = recallDraft(entry.visit);
  return draft?.name === entry.screen.name ? draft : entry.screen;
}

/** @param {GameHooks<any>} hooks */
function openFragment(hooks) {
  const link = { text: location.hash };
  opening.set({ link });
  navigation.set({ visit: newId() });
  const settle = () => opening.get().link === link && opening.set({ link: null });
  const waiting = hooks.openLink(link.text);
  if (waiting) waiting.finally(settle);
  else settle();
}

/** @param {Entry | null} entry @param {GameHooks<any>} hooks */
function arriveAt(entry, hooks) {
  const { visit, place } = navigation.get();
  opening.set({ link: null });
  if (hasFragment()) {
    openFragment(hooks);
  } else if (entry && entry.visit !== visit) {
    hooks.restore(entry.desk);
    navigation.set({ visit: entry.visit });
    goTo(placeOf(entry), !!entry.screen);
  } else if (!entry) {
    closeScreen();
  } else if (depthOf(entry) > lastDepth) {
    goTo(place ?? placeOf(entry));
    writeEntry(hooks);
  } else if (depthOf(entry) === 0 && place) {
    closeScreen();
  } else {
    // The screen was closed already, so this step back has changed nothing: take another.
    writeEntry(hooks);
    history.back();
  }
}

/** @param {GameHooks<any>} hooks */
function writeEntry(hooks) {
  if (opening.get().link) return;
  const { visit, place } = navigation.get();
  /** @type {Entry | null} */
  const old = history.state;
  const isSameVisit = old?.visit === visit;
  const depth = isSameVisit ? depthOf(old) : 0;
  const entry = { visit, desk: hooks.state(), screen: place, depth };
  lastDepth = Math.max(depth, Number(place !== null));
  // Safari allows few writes to history, so a screen's changing params are kept elsewhere.
  const isDraftKept = place !== null && rememberDraft(visit, place);
  if (isDraftKept && isSameVisit && old.screen?.name === place.name) entry.screen = old.screen;
  const isWritten = depth === lastDepth && JSON.stringify(entry) === JSON.stringify(old);
  if (isWritten && !hasFragment()) return;
  const address = location.pathname + location.search.replace(REPORT_QUERY, "");
  const write = old && !isSameVisit && !hasFragment() ? "pushState" : "replaceState";
  try {
    history[write](depth === 0 ? { ...entry, screen: null } : entry, "", address);
    if (depth < lastDepth) history.pushState({ ...entry, depth: lastDepth }, "", address);
  } catch {
    // The next change writes all of it again.
  }
}
