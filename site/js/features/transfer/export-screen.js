/** The game as diagrams to print, and as text that reads back. An open solution is included. */

import { html } from "lit-html";
import { frame } from "../../app/frame.js";
import { say } from "../../app/status.js";
import { questions } from "../../solver/questions.js";
import { obstacle, stateOf } from "../../solver/service.js";
import { button, copyField } from "../../ui/controls.js";
import { copyText, download } from "../../ui/hand-over.js";
import { t } from "../../words/words.js";
import { titleOf } from "../play/modes.js";
import { gameAtStep } from "../play/play.js";
import { currentPlay } from "../play/state.js";
import { sheetView } from "./sheet.js";

function wholeGame() {
  const { game, solution } = currentPlay();
  return solution ? gameAtStep(game, solution) : game;
}

const textQuestion = () => questions.export(wholeGame(), currentPlay().name);

function view() {
  const text = stateOf(textQuestion()).value?.text ?? "";
  const copy = async () =>
    say((await copyText(text)) ? t("transfer.export.copied") : t("app.notCopied"));
  const save = () => download("peg-solitaire.txt", text, "text/plain");
  const asText = text
    ? copyField(t("transfer.export.text"), text)
    : html`<p class="note">${obstacle() ? "" : t("transfer.export.waiting")}</p>`;
  const content = html`<div class="buttons unprinted">
      ${button(t("transfer.export.print"), () => print(), { icon: "print", look: "primary" })}
      ${button(t("transfer.export.copy"), copy, { disabled: !text })}
      ${button(t("transfer.export.save"), save, { disabled: !text })}
    </div>
    ${sheetView(wholeGame(), titleOf(currentPlay()), currentPlay().solution)}
    <div class="narrow unprinted">${asText}</div>`;
  return frame({ title: t("home.entry.export"), content });
}

export const screen = { view, questions: () => [textQuestion()] };
