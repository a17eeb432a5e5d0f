/** The parts of the two set-up forms that are the same: players, undo and the way on. */

import { html, nothing } from "lit-html";
import { frame } from "../../app/frame.js";
import { setParams } from "../../app/navigation.js";
import { MAX_NAME_LENGTH } from "../../game/given-names.js";
import { button, textField, toggle } from "../../ui/controls.js";
import { t } from "../../words/words.js";

/** @param {string[]} names @param {number} fewest @param {number} most */
export function playerFields(names, fewest, most) {
  const rows = names.map((name, index) => {
    const seat = index + 1;
    const rename = (/** @type {string} */ text) =>
      setParams({ names: names.map((old, at) => (at === index ? text : old)) });
    const remove = () => setParams({ names: names.filter((_, at) => at !== index) });
    const removal = button(t("matches.removePlayer", { seat }), remove, {
      icon: "close",
      look: "quiet icon-only",
    });
    const label = most === 1 ? t("matches.yourName") : t("matches.player", { seat });
    return html`<div class="player">
      ${textField(label, name, MAX_NAME_LENGTH, rename)}${names.length > fewest ? removal : nothing}
    </div>`;
  });
  const add = button(t("matches.addPlayer"), () => setParams({ names: [...names, ""] }), {
    icon: "people",
  });
  return html`<div class="players">${rows}</div>
    ${names.length < most ? html`<div class="buttons">${add}</div>` : nothing}`;
}

/** Between `fewest` and `most` names, blank ones added. @param {string[]} names
 * @param {number} fewest @param {number} most */
export function fitNames(names, fewest, most) {
  const length = Math.min(Math.max(names.length, fewest), most);
  return Array.from({ length }, (_, index) => names[index] ?? "");
}

/** @param {string} title @param {unknown} fields @param {boolean} undo @param {() => void} begin */
export function setupFrame(title, fields, undo, begin) {
  const undoToggle = toggle(t("matches.allowUndo"), t("matches.allowUndoDetail"), undo, (isOn) =>
    setParams({ undo: isOn }),
  );
  const content = html`<div class="narrow match-setup">
    ${fields}
    <div class="card">${undoToggle}</div>
    <div class="buttons fill">${button(t("matches.continue"), begin, { look: "primary" })}</div>
  </div>`;
  return frame({ title, content });
}
