/** The few buttons that the moment calls for, under the board, until the game ends. */

import { html, nothing } from "lit-html";
import { openScreen } from "../../app/navigation.js";
import { button } from "../../ui/controls.js";
import { t } from "../../words/words.js";
import { help } from "../help/search.js";
import { helpSuggestions } from "../help/views.js";
import { takeBack } from "../play/actions.js";
import { isTaught } from "../play/modes.js";
import { hasWonAny } from "../play/records.js";
import { playState } from "../play/state.js";

/** @import {Play} from "../play/play.js" */

const SMALL = { look: "small" };

/** @param {Play} play @param {unknown[]} own Those of its mode. */
export function suggestionsView(play, own = freeSuggestions(play)) {
  const suggestions = [...helpSuggestions(play), ...own, ...waysBack("small primary")];
  if (!suggestions.some(Boolean)) return nothing;
  return html`<div class="suggestions">${suggestions.map((button) => button || nothing)}</div>`;
}

/** To the game that this one has replaced. @param {string} look Of the way to a link's progress. */
export function waysBack(look) {
  const { lastEvent } = playState.get();
  return [
    lastEvent === "reopened" && button(t("home.carryOn"), takeBack, { look }),
    lastEvent === "replaced" && button(t("home.takeBack"), takeBack, { icon: "undo", ...SMALL }),
  ];
}

export const chooseStart = () => openScreen("editor", { purpose: "vacancy" });

/** Before the first jump, the game can be made to match the board on the player's table.
 * @param {Play} play */
function freeSuggestions(play) {
  if (play.game.jumps.length > 0 || help.get().search) return [];
  const toLesson = () => openScreen("lessons", { begins: true });
  return [
    !hasWonAny() &&
      isTaught(play.game.board) &&
      play.game.pegs.size === play.game.board.holes.length - 1 &&
      button(t("home.showMe"), toLesson, { look: "small primary half" }),
    button(t("home.solveMine"), () => openScreen("editor"), { look: "small half" }),
    button(t("home.chooseHole"), chooseStart, SMALL),
  ];
}
