import { html } from "lit-html";
import { frame } from "../../app/frame.js";
import { openScreen } from "../../app/navigation.js";
import { choice } from "../../ui/controls.js";
import { row, rows } from "../../ui/lists.js";
import { t } from "../../words/words.js";
import { settingToggle } from "./controls.js";
import { changeSettings, settings, THEMES } from "./settings.js";

/** @type {import("./settings.js").Switch[]} */
const SWITCHES = ["sound", "holeNames", "quickPlay", "shortcuts"];
const KEYS = ["arrows", "enter", "steps", "escape", "undo", "redo", "hint", "solve"];

function view() {
  const themes = Object.fromEntries(THEMES.map((theme) => [theme, t(`settings.theme.${theme}`)]));
  const report = row({
    image: "flag",
    title: t("settings.report.title"),
    detail: t("settings.report.detail"),
    open: () => openScreen("problem"),
  });
  const keys = KEYS.map(
    (key) => html`<dt><kbd>${t(`settings.key.${key}`)}</kbd></dt>
      <dd>${t(`settings.keyDoes.${key}`)}</dd>`,
  );
  const content = html`<div class="narrow">
    ${choice(t("settings.themes"), themes, settings().theme, (theme) => changeSettings({ theme }))}
    <div class="card rows">${SWITCHES.map((name) => settingToggle(name))}</div>
    ${rows([report])}
    <h2>${t("settings.keyboard")}</h2>
    <dl class="card keys">${keys}</dl>
  </div>`;
  return frame({ title: t("settings.title"), content });
}

export const screen = { view };
