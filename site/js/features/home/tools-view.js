/** The buttons under the board. Each kind of game has only those that it needs. */

import { html, nothing } from "lit-html";
import { button } from "../../ui/controls.js";
import { t } from "../../words/words.js";
import { hint, solve } from "../help/fetching.js";
import { restart } from "../play/actions.js";
import { isLesson, isSetTask } from "../play/modes.js";
import { resultOf } from "../play/play.js";
import { copyLink } from "./copy-link.js";
import { redoAction, undoAction } from "./undoing.js";

/** @param {string} label @param {import("../../ui/icons.js").IconName} icon
 * @param {(() => unknown) | null} action */
function tool(label, icon, action, look = "") {
  return button(label, () => action?.(), { icon, look: `tool ${look}`, disabled: !action });
}

/** Two groups, which take a row each where one row is too narrow.
 * @param {import("../play/play.js").Play} play
 * @param {import("../play/modes.js").Onward | null} [next] The mode's main button. */
export function toolsView(play, next) {
  const { mode } = play;
  const back = [
    tool(t("app.undo"), "undo", undoAction()),
    isSetTask(mode) ? nothing : tool(t("home.redo"), "redo", redoAction()),
    tool(t("home.restart"), "restart", restart),
  ];
  const help = [
    tool(t("home.hint"), "hint", hint, resultOf(play) ? "" : "accent"),
    isLesson(mode) ? nothing : tool(t("home.solve"), "solve", solve),
    isSetTask(mode) ? nothing : tool(t("home.copyLink"), "link", copyLink),
  ];
  // The end card has the main button of a game that is over.
  if (next && resultOf(play)) return html`<div class="tools"><div>${back}</div></div>`;
  const ahead = next ? button(next.label, next.run, { look: "primary" }) : help;
  return html`<div class="tools"><div>${back}</div><div>${ahead}</div></div>`;
}
