/** Which screen is open. With none, the game is. */

import { newId } from "../storage/collection.js";
import { slice, together } from "../store/store.js";
import { say } from "./status.js";

/**
 * @typedef {object} Place
 * @property {string} name
 * @property {any} params The screen's own state, as JSON data. It survives a reload.
 * @property {Place | null} from Where the Back button leads.
 */

export const navigation = slice("navigation", {
  place: /** @type {Place | null} */ (null),
  /** Names a stretch of history that the browser's Back button steps over as one. */
  visit: "",
  /** The player has come back, so the focus goes to the control that they left by. */
  isReturning: false,
});

export const screenName = () => navigation.get().place?.name ?? null;

/** The open screen's params. @returns {any} */
export const params = () => navigation.get().place?.params ?? {};

/** @param {Place | null} place */
export function goTo(place, isReturning = false) {
  together(() => {
    if ((place?.name ?? null) !== screenName()) say("");
    navigation.set({ place, isReturning });
  });
}

/** Opening a screen that was passed on the way here goes back to it, so Back never circles.
 * @param {string} name @param {object} newParams */
export function openScreen(name, newParams = {}) {
  const { place } = navigation.get();
  /** @param {Place | null} each @returns {Place | null} */
  const find = (each) => (!each || each.name === name ? each : find(each.from));
  const passed = find(place);
  goTo({ name, params: newParams, from: passed ? passed.from : place });
}

/** Change some of the open screen's params. @param {object} changes */
export function setParams(changes) {
  const { place } = navigation.get();
  if (place) navigation.set({ place: { ...place, params: { ...place.params, ...changes } } });
}

export function goBack() {
  goTo(navigation.get().place?.from ?? null, true);
}

export function closeScreen() {
  goTo(null);
}

/** Makes a change from which the browser's Back button returns to exactly here.
 * @param {() => void} change */
export function asNewVisit(change) {
  together(() => {
    navigation.set({ visit: newId() });
    change();
  });
}
