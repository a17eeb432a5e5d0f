/** The boards that the player keeps. Each is a link with its name, start and goal. */

import { gameAfter } from "../../game/game.js";
import { nameFields } from "../../game/given-names.js";
import { asText } from "../../game/invalid.js";
import { parseLink, toLink } from "../../game/link.js";
import { knownGame } from "../../solver/boards.js";
import { Collection, newId } from "../../storage/collection.js";

/** @import {Game} from "../../game/game.js" */

export const keptBoards = new Collection({
  kind: "board",
  read({ link }) {
    parseLink(asText(link));
    return { link: asText(link) };
  },
  replay: ({ link }) => knownGame(link),
  merge: (ours, theirs) => (ours.link === theirs.link ? ours : null),
  isPrecious: () => true,
});

/** @param {Game} game @param {string} name */
export function startLink(game, name) {
  return toLink(gameAfter(game, 0), nameFields(name));
}

/**
 * Returns the board's id, which an edit leaves as it is. A new one is made from the link, so that two
 * devices give the same board the same id.
 * @param {string} link @param {string | null} edited The id of the board that it was made from.
 */
export function keepBoard(link, edited = null) {
  const { board, fields } = parseLink(link);
  const old = edited === null ? null : keptBoards.get(edited);
  const replaced = old && isSameBoard(old.link, link) ? edited : null;
  const same = keptBoards.entries().find(([, kept]) => kept.link === link)?.[0];
  const made = [board, fields.n ?? "", link.split(".").at(-1)].join(".");
  const id = same ?? replaced ?? (keptBoards.get(made) ? newId() : made);
  if (!same) keptBoards.put(id, { link });
  if (replaced && replaced !== id) keptBoards.remove(replaced);
  return id;
}

/** With both a new shape and a new name, an edit is another board. @param {string[]} links */
function isSameBoard(...links) {
  const [a, b] = links.map((link) => parseLink(link));
  return a.board === b.board || a.fields.n === b.fields.n;
}
