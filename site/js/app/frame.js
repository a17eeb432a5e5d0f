/** What every secondary screen has around its content: a way back, a title and alerts. */

import { html, nothing } from "lit-html";
import { button } from "../ui/controls.js";
import { t } from "../words/words.js";
import { closeScreen, goBack, navigation } from "./navigation.js";
import { alertsView, loadingView } from "./notices-view.js";

/**
 * What a view returns. The shell sets the status region between the two parts. It keeps that one
 * element for all screens, since screen readers often pass over a region that arrives with its text.
 * @typedef {object} Page
 * @property {string} title
 * @property {string} look The classes of `<main>`.
 * @property {unknown} before
 * @property {unknown} after
 * @property {import("./status.js").Message} [resting] The status while nothing else has been said.
 * @property {string} [remark] For screen readers, after whatever is said of the game.
 * @property {string} [key] A change of it makes the page's elements afresh.
 */
/**
 * @typedef {object} Frame
 * @property {string} title
 * @property {unknown} content
 * @property {unknown} [board] Set beside the content on a wide screen, and above it on a narrow one.
 * @property {unknown} [lead] Set above the board and the status.
 * @property {unknown} [tools] Set in the header, after the title.
 */

/** @param {Frame} frame @returns {Page} */
export function frame({ title, content, board, lead, tools }) {
  const look = "quiet icon-only";
  const isDeep = navigation.get().place?.from;
  const header = html`<header class="bar">
    ${button(t("app.back"), goBack, { icon: "back", look })}
    <h1 tabindex="-1">${title}</h1>
    ${tools}${isDeep ? button(t("app.close"), closeScreen, { icon: "close", look }) : nothing}
  </header>`;
  return {
    title,
    look: board ? "screen with-board" : "screen",
    before: html`${header}${lead}${board ? html`<div class="stage">${board}</div>` : nothing}`,
    after: html`<div class=${board ? "side" : "sheet"}>${alertsView()}${loadingView()}${content}</div>`,
  };
}
