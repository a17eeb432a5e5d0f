/** The paste box. Nothing is replaced until the player has seen how the text was read. */

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { frame } from "../../app/frame.js";
import { params, setParams } from "../../app/navigation.js";
import { say } from "../../app/status.js";
import { picture } from "../../board/picture.js";
import { gameAfter } from "../../game/game.js";
import { MAX_TEXT_BYTES, parseLink } from "../../game/link.js";
import { follow, slice } from "../../store/store.js";
import { button, filePicker, inputOf } from "../../ui/controls.js";
import { row, rows } from "../../ui/lists.js";
import { boardTitle, goalLabel } from "../../words/game.js";
import { t, wheelText } from "../../words/words.js";
import { openerFor } from "../play/links.js";
import {
  openPasted,
  otherReading,
  outcomeOf,
  previewOf,
  questionsAbout,
  stepThrough,
} from "./pasted.js";

/** @import {Jump} from "../../game/board.js" */
/** @import {Game} from "../../game/game.js" */
/** @import {Choice} from "../../solver/answers.js" */
/** @import {Outcome, Preview, Source} from "./pasted.js" */
/** @typedef {Source & {file?: {name: string, isTooLong: boolean}}} Params */

const TYPING_PAUSE_MILLISECONDS = 250;

/** The text as it stood when the player last paused. Only that is read. */
const paused = slice("pasteBox", { text: "" });

function enter() {
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  const pause = () => paused.set({ text: params().text ?? "" });
  pause();
  const stop = follow(
    () => params().text,
    () => {
      clearTimeout(timer);
      timer = setTimeout(pause, TYPING_PAUSE_MILLISECONDS);
    },
  );
  return () => {
    stop();
    clearTimeout(timer);
  };
}

/** @param {Params} source */
const isTyping = ({ text = "" }) => text !== "" && text !== paused.get().text;

/** @param {Params} source @returns {Outcome} */
function outcome(source) {
  if (source.file?.isTooLong) return { state: "too-long" };
  return isTyping(source) ? { state: "reading" } : outcomeOf(source);
}

/** @param {Params} source */
function change(source) {
  setParams({ text: "", bytes: undefined, file: undefined, reading: undefined, ...source });
}

/** @param {File} chosen */
async function load(chosen) {
  const file = { name: chosen.name, isTooLong: chosen.size > MAX_TEXT_BYTES };
  if (file.isTooLong) return change({ file });
  const data = await chosen.arrayBuffer().catch(() => null);
  if (!data) return say(t("transfer.paste.fileUnread"));
  const bytes = btoa(
    Array.from(new Uint8Array(data), (byte) => String.fromCharCode(byte)).join(""),
  );
  change({ file, bytes });
}

/** @param {Params} source */
function status(source) {
  const found = outcome(source);
  switch (found.state) {
    case "reading":
      return t("transfer.paste.reading");
    case "too-long":
      return wheelText({ kind: "text-too-long", values: { kib: MAX_TEXT_BYTES / 1024 } });
    case "bad-link":
      return t(`play.badLink.${found.kind}`);
    case "refused":
      return wheelText(found.error);
    case "ambiguous":
      return t("transfer.paste.choose");
    case "read": {
      const { game, from } = found.preview;
      return t("transfer.paste.read", { jumps: game.jumps.length - from, pegs: game.pegs.size });
    }
    default:
      return "";
  }
}

/** @param {Game} game @param {string} caption @param {Jump} [jump] */
function figure(game, caption, jump) {
  return html`<figure>
    ${picture(game, { jump })}<figcaption>${caption}</figcaption>
  </figure>`;
}

/** @param {Preview} preview */
function previewView(preview) {
  const { game, name, notes, link, from } = preview;
  const [start, jumps] = [gameAfter(game, from), game.jumps.length - from];
  const isChallenge = link !== null && openerFor(parseLink(link).fields) !== undefined;
  const canStep = jumps > 0 && !isChallenge;
  const open = isChallenge ? t("transfer.paste.openChallenge") : t("transfer.paste.open");
  return html`<section class="card preview" aria-label=${t("transfer.paste.preview")}>
    <header>
      <h2>${boardTitle(game.board, name)}</h2>
      <p>${goalLabel(game)}</p>
    </header>
    <div class="figures">
      ${figure(start, t("transfer.paste.before", { jumps, pegs: start.pegs.size }), game.jumps[from])}
      ${jumps > 0 ? figure(game, t("transfer.paste.after", { pegs: game.pegs.size })) : nothing}
    </div>
    <div class="buttons fill">
      ${canStep ? button(t("transfer.paste.step"), () => stepThrough(preview), { look: "primary" }) : nothing}
      ${button(open, () => openPasted(preview), { look: canStep ? "" : "primary" })}
    </div>
    <ul class="note">${notes.map((note) => html`<li>${wheelText(note)} ${readingButton(note.values.reading, "small")}</li>`)}</ul>
  </section>`;
}

/** @param {Choice[]} choices */
function choicesView(choices) {
  const entries = choices.map(({ reading, label, found }) =>
    row({
      image: found ? picture(previewOf(found).game) : "search",
      title: wheelText(label),
      detail: "",
      open: () => setParams({ reading }),
    }),
  );
  return html`<div class="readings">${rows(entries)}</div>`;
}

/** @param {Outcome} found */
function outcomeView(found) {
  if (found.state === "blank") return html`<p class="note">${t("transfer.paste.note")}</p>`;
  if (found.state === "read") return previewView(found.preview);
  if (found.state === "ambiguous") return choicesView(found.choices);
  const reading = found.state === "refused" && otherReading(found.error);
  return reading ? html`<div class="buttons">${readingButton(reading, "primary")}</div>` : nothing;
}

/** @param {string | undefined} reading That a note or an error offers. @param {string} look */
function readingButton(reading, look) {
  if (!reading) return nothing;
  return button(t("transfer.paste.readThatWay"), () => setParams({ reading }), { look });
}

/** @param {Params} source */
function view(source) {
  const { text = "", file, reading } = source;
  const type = (/** @type {Event} */ event) => change({ text: inputOf(event).value });
  const chooseAgain = () => setParams({ reading: undefined });
  const lead = html`<div class="narrow paste">
    <label class="field">
      <span>${t("transfer.paste.field")}</span>
      <textarea rows="5" spellcheck="false" autocapitalize="off" autocorrect="off"
        placeholder="d2-d4 f3-d3 e1-e3" .value=${live(text)} @input=${type}></textarea>
    </label>
    <div class="buttons">
      ${filePicker(t("transfer.paste.file"), load)}
      ${file ? html`<span class="note file-name">${file.name}</span>` : nothing}
    </div>
  </div>`;
  const content = html`<div class="narrow paste">
    ${outcomeView(outcome(source))}
    ${reading ? html`<div class="buttons">${button(t("transfer.paste.chooseAgain"), chooseAgain)}</div>` : nothing}
  </div>`;
  return frame({ title: t("home.entry.paste"), lead, content });
}

/** @param {Params} source */
const questions = (source) => (isTyping(source) ? [] : questionsAbout(source));

export const screen = { enter, view, status, questions };
