/** The few buttons that the moment calls for, under the board. */

import { html, nothing } from "lit-html";
import { openScreen } from "../../app/navigation.js";
import { button } from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";
import { t } from "../../words/words.js";
import { help } from "../help/search.js";
import { helpSuggestions } from "../help/views.js";
import { takeBack } from "../play/actions.js";
import { isTaught } from "../play/modes.js";
import { isWon, resultOf } from "../play/play.js";
import { hasWonAny } from "../play/records.js";
import { playState } from "../play/state.js";

/** @import {Play} from "../play/play.js" */

const SMALL = { look: "small" };

/** @param {Play} play @param {unknown[]} own Those of its mode. */
export function suggestionsView(play, own = freeSuggestions(play)) {
  const { lastEvent } = playState.get();
  const suggestions = [
    ...helpSuggestions(play),
    lastEvent === "new-best" &&
      html`<span class="badge reachable">${icon("cup")}${t("home.newBest")}</span>`,
    ...own,
    lastEvent === "reopened" && button(t("home.carryOn"), takeBack, { look: "small primary" }),
    lastEvent === "replaced" &&
      button(t("home.takeBack"), takeBack, { icon: "undo", look: "small" }),
  ];
  if (!suggestions.some(Boolean)) return nothing;
  return html`<div class="suggestions">${suggestions.map((button) => button || nothing)}</div>`;
}

/** Before the first jump, the game can be made to match the board on the player's table.
 * @param {Play} play */
function freeSuggestions(play) {
  const toVacancy = () => openScreen("editor", { purpose: "vacancy" });
  if (isWon(play)) {
    return [
      button(t("home.anotherStart"), toVacancy, { look: "small primary" }),
      button(t("home.aPuzzle"), () => openScreen("puzzles", { after: "" }), SMALL),
    ];
  }
  if (play.game.jumps.length > 0 || resultOf(play) || help.get().search) return [];
  const toLesson = () => openScreen("lessons", { begins: true });
  return [
    !hasWonAny() &&
      isTaught(play.game.board) &&
      play.game.pegs.size === play.game.board.holes.length - 1 &&
      button(t("home.showMe"), toLesson, { look: "small primary half" }),
    button(t("home.solveMine"), () => openScreen("editor"), { look: "small half" }),
    button(t("home.chooseHole"), toVacancy, SMALL),
  ];
}
