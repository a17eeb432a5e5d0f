/** The game that was left on each start, so that choosing a board carries on with it. */

import { skimLink } from "../../game/link.js";
import { newestFirst } from "../../storage/collection.js";
import { FREE } from "../play/play.js";
import { games } from "../play/saves.js";
import { currentPlay } from "../play/state.js";

/** The ids of the free games, newest first, by start. Thousands are sorted once, not on each view.
 * @type {WeakMap<object, Map<string, string[]>>} */
const indexes = new WeakMap();

function index() {
  const known = indexes.get(games.values());
  if (known) return known;
  /** @type {Map<string, string[]>} */
  const byStart = new Map();
  for (const [id, { link, mode }] of newestFirst(games.values())) {
    if (mode.kind !== FREE.kind) continue;
    const start = skimLink(link).start;
    if (!byStart.get(start)?.push(id)) byStart.set(start, [id]);
  }
  indexes.set(games.values(), byStart);
  return byStart;
}

/** The ids of the free games with this link's start, newest first. @param {string} link */
export const gamesOn = (link) => index().get(skimLink(link).start) ?? [];

/** This tab's own game if it has this link's start, and otherwise the newest. @param {string} link */
export function gameLeftOn(link) {
  const ids = gamesOn(link);
  const id = ids.includes(currentPlay().id) ? currentPlay().id : ids[0];
  const save = games.values().get(id);
  return save ? { id, link: save.link } : null;
}
