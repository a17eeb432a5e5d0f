/** The way to everything that is not on the main screen. */

import { html } from "lit-html";
import { frame } from "../../app/frame.js";
import { openScreen } from "../../app/navigation.js";
import { linkRow, row, rows } from "../../ui/lists.js";
import { pageAddress, t } from "../../words/words.js";
import { languageChooser, settingToggle } from "../settings/controls.js";

/** @import {IconName} from "../../ui/icons.js" */

/** @param {string} name @param {IconName} image */
function item(name, image) {
  return { image, title: t(`home.entry.${name}`), detail: t(`home.entryDetail.${name}`) };
}

/** @param {string} name Of the screen that it opens. @param {IconName} image */
function entry(name, image) {
  return row({ ...item(name, image), open: () => openScreen(name) });
}

function view() {
  const groups = {
    game: [
      html`<li>${settingToggle("coach", "hint")}</li>`,
      entry("analyse", "search"),
      entry("export", "print"),
      entry("paste", "paste"),
    ],
    more: [
      entry("saved", "games"),
      entry("matches", "people"),
      linkRow(item("guide", "book"), pageAddress("guide.html")),
      entry("settings", "settings"),
    ],
  };
  const sections = Object.entries(groups).map(
    ([name, entries]) =>
      html`<section><h2>${t(`home.group.${name}`)}</h2>${rows(entries)}</section>`,
  );
  const content = html`<div class="columns">${sections}</div>`;
  return frame({ title: t("home.menu"), tools: languageChooser(), content });
}

export const screen = { view };
