/** Agreeing a race. */

import { html, nothing } from "lit-html";
import { setParams } from "../../app/navigation.js";
import { choice } from "../../ui/controls.js";
import { number } from "../../words/formats.js";
import { t } from "../../words/words.js";
import { FORMATS, gameOf, MAX_PLAYERS } from "./match.js";
import { beginRace, lastNames } from "./race-actions.js";
import { isCramped, mostBoards, watchRoom } from "./room.js";
import { fitNames, playerFields, setupFrame } from "./setup.js";
import { chosenStart, startPicker, startQuestions } from "./starts.js";

/** @import {Format} from "./race.js" */
/** @import {StartDraft} from "./starts.js" */
/** @typedef {StartDraft & {format?: Format, seconds?: number, undo?: boolean, names?: string[]}} Draft */

const LIMITS = [60, 120, 180, 300, 600, 900];

/** @param {Format} format */
function playerRange(format) {
  if (format === "turns") return [2, MAX_PLAYERS];
  return format === "together" ? [2, mostBoards()] : [1, 1];
}

/** @param {Draft} draft */
function view(draft) {
  const { format = "together", seconds = 300, undo = false } = draft;
  const [fewest, most] = playerRange(format);
  const names = fitNames(draft.names ?? lastNames(), fewest, most);
  const link = chosenStart(draft);
  const formats = Object.fromEntries(FORMATS.map((each) => [each, t(`matches.format.${each}`)]));
  const limits = Object.fromEntries(LIMITS.map((limit) => [limit, number(limit / 60)]));
  const isShared = format === "together";
  const isTight = isShared && isCramped(gameOf({ link }).board, names.length);
  const isFull = isShared && names.length === most;
  const fields = html`${startPicker(draft)}
    <div class="formats">
      ${choice(t("matches.howToPlay"), formats, format, (chosen) => setParams({ format: chosen }))}
    </div>
    <p class="note">${t(`matches.formatDetail.${format}`)}</p>
    ${isTight ? html`<p class="notice">${t("matches.cramped")}</p>` : nothing}
    ${playerFields(names, fewest, most)}
    ${isFull ? html`<p class="note">${t("matches.roomFor", { boards: most })}</p>` : nothing}
    ${choice(t("matches.minutes"), limits, String(seconds), (limit) => setParams({ seconds: Number(limit) }))}`;
  const begin = () => beginRace({ link, seconds, undo }, format, names);
  return setupFrame(t("matches.title.race"), fields, undo, begin);
}

export const screen = { view, enter: watchRoom, questions: startQuestions };
