/** Sharing a result, by the device's share sheet or else by the clipboard. */

import { html, nothing } from "lit-html";
import { say } from "../../app/status.js";
import { slice } from "../../store/store.js";
import { button, copyField } from "../../ui/controls.js";
import { copyText } from "../../ui/hand-over.js";
import { t } from "../../words/words.js";

/** @typedef {{text: string, url: string}} Shared */

/** The result that neither a share sheet nor the clipboard would take. */
const refused = slice("refusedShare", { text: "" });

/** @param {Shared} shared */
const asText = ({ text, url }) => `${text}\n${url}`;

/** @param {Shared} shared */
async function copy(shared) {
  const isCopied = await copyText(asText(shared));
  refused.set({ text: isCopied ? "" : asText(shared) });
  say(isCopied ? t("puzzles.shareCopied") : t("app.notCopied"));
}

/** @param {Shared} shared */
async function share(shared) {
  try {
    await navigator.share(shared);
  } catch (error) {
    // The player closed the sheet, or tapped twice while it was opening.
    const name = error instanceof DOMException && error.name;
    if (name !== "AbortError" && name !== "InvalidStateError") await copy(shared);
  }
}

/** With no share sheet, Share itself copies. @param {Shared} shared */
export function shareButtons(shared) {
  const { text } = refused.get();
  return html`${button(t("puzzles.share"), () => share(shared), { icon: "share", look: "small" })}
    ${"share" in navigator ? button(t("puzzles.copy"), () => copy(shared), { look: "small copies" }) : nothing}
    ${text === asText(shared) ? copyField(t("puzzles.shareText"), text) : nothing}`;
}
