/** Opening a link, and making one. */

import { setAlert } from "../../app/notices.js";
import { nameFields, nameFromField } from "../../game/given-names.js";
import { LinkError, parseLink, toLink } from "../../game/link.js";
import { knownGame } from "../../solver/boards.js";
import { slice } from "../../store/store.js";
import { beginLinked } from "./actions.js";
import { newPlay } from "./play.js";
import { whenBoardIsKnown } from "./saving.js";

/** @import {Game} from "../../game/game.js" */
/** @import {Fields} from "../../game/link.js" */
/** @typedef {(link: {text: string, game: Game, fields: Fields}) => void | Promise<void>} LinkOpener */

const links = slice("links", { openers: /** @type {Record<string, LinkOpener>} */ ({}) });

/** A link with one of these tags belongs to the feature that opens it.
 * @param {Record<string, LinkOpener>} openers By tag. */
export const registerLinkTags = (openers) => links.set({ openers });

/** @param {Fields} fields @returns {LinkOpener | undefined} */
export function openerFor(fields) {
  return Object.entries(links.get().openers).find(([tag]) => tag in fields)?.[1];
}

/**
 * A link that cannot be read leaves the current game alone. Returns a promise only if the link's
 * board or its feature must be fetched.
 * @param {string} text
 */
export function openLink(text) {
  setAlert("link", null);
  const show = () => {
    const [game, { fields }] = [/** @type {Game} */ (knownGame(text)), parseLink(text)];
    const opener = openerFor(fields);
    if (opener) return opener({ text, game, fields })?.catch(reportBadLink);
    const name = nameFromField(fields.n);
    beginLinked({ ...newPlay(game, { name }), opened: toLink(game, nameFields(name)) });
  };
  return reportingBadLink(() => whenBoardIsKnown(text, () => reportingBadLink(show)));
}

/** @template T @param {() => T} step */
function reportingBadLink(step) {
  try {
    return step();
  } catch (error) {
    reportBadLink(error);
  }
}

/** Any other error is that of a feature which could not be fetched. @param {unknown} error */
function reportBadLink(error) {
  if (error instanceof LinkError) return setAlert("link", { id: `play.badLink.${error.kind}` });
  setAlert("link", { id: "app.screenNotFetched" });
  console.error(error);
}

/** The page's address with this fragment. @param {string} fragment */
export function addressOf(fragment) {
  return location.origin + location.pathname + fragment;
}

/** @param {Game} game @param {string} name Of its board. */
export function gameAddress(game, name) {
  return addressOf(toLink(game, nameFields(name)));
}
