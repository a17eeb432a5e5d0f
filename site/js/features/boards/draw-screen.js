/** Draw board: paint holes on a grid, and go on to set its pegs. */

import { html, nothing } from "lit-html";
import { frame } from "../../app/frame.js";
import { params, setParams } from "../../app/navigation.js";
import { say } from "../../app/status.js";
import { boardView } from "../../board/element.js";
import { holeNamed } from "../../board/layout.js";
import { allBut, GRIDS, LIMITS, shapeFromCode } from "../../game/board.js";
import { boardNameIn, cleanName, MAX_NAME_LENGTH } from "../../game/given-names.js";
import { parseLink } from "../../game/link.js";
import { knownBoard } from "../../solver/boards.js";
import { newId } from "../../storage/collection.js";
import { button, dropDown, textField } from "../../ui/controls.js";
import { number } from "../../words/formats.js";
import { t } from "../../words/words.js";
import { settings } from "../settings/settings.js";
import { undoButton, unfinishedView } from "./controls.js";
import { beginDraft, keepDraft, newDraft, paint, revise, stepOn } from "./draft.js";
import { BLANK, cellOf, codeOf, drawingOf, holesOf, sheetOf } from "./drawing.js";
import { keptBoards } from "./kept-boards.js";

/** @import {Drawing} from "./drawing.js" */
/** @typedef {import("./draft.js").Draft & {drawing: Drawing}} Params */

const NO_PEGS = new Set();

/** @param {Partial<Params>} draft */
function enter({ editor, edited }) {
  const blank = { drawing: BLANK, keptAs: newId() };
  if (!editor) beginDraft(newDraft("draw", (edited && keptParts(edited)) || blank));
  return keepDraft();
}

/** @param {string} edited */
function keptParts(edited) {
  const link = keptBoards.get(edited)?.link;
  if (!link) return null;
  const { board } = parseLink(link);
  const shape = knownBoard(board) ?? shapeFromCode(board);
  return shape && { edited, link, board, name: boardNameIn(link), drawing: drawingOf(shape) };
}

/** @param {Params} draft */
function status({ drawing, past }) {
  const [holes, most] = [holesOf(drawing).length, LIMITS.holes];
  if (holes > most) return t("boards.draw.tooMany", { holes, most, extra: holes - most });
  if (holes === most) return t("boards.draw.atLimit", { holes });
  const before = /** @type {Partial<Params> | undefined} */ (past.at(-1))?.drawing;
  if (before && before.grid !== drawing.grid) return t(`boards.draw.jumps.${drawing.grid}`);
  return before && holes > 0 ? t("boards.draw.count", { holes }) : t("boards.draw.intro");
}

function goOn() {
  const draft = /** @type {Params} */ (params());
  const { length } = holesOf(draft.drawing);
  if (length === 0) say(t("boards.draw.noHoles"));
  else if (length > LIMITS.holes) say(status(draft));
  else stepOn("pegs", { board: codeOf(draft.drawing), name: cleanName(draft.name) });
}

/** @param {Partial<Drawing>} changes */
const amend = (changes) => revise({ drawing: { ...params().drawing, ...changes } });

/** @param {string} hole @param {boolean} isFirst */
function paintCell(hole, isFirst) {
  const { drawing } = /** @type {Params} */ (params());
  const cell = cellOf(holeNamed(sheetOf(drawing), hole));
  paint(drawing.cells, cell, isFirst, (cells) => ({ drawing: { ...drawing, cells } }));
}

/** @param {Drawing} drawing */
function sheetView(drawing) {
  const grids = Object.keys(GRIDS).map((grid) => [grid, t(`boards.draw.grid.${grid}`)]);
  const sizes = Array.from({ length: LIMITS.side }, (_, index) => [index + 1, number(index + 1)]);
  /** @param {string} label @param {"width" | "height"} side */
  const size = (label, side) =>
    dropDown(label, Object.fromEntries(sizes), String(drawing[side]), (cells) =>
      amend({ [side]: Number(cells) }),
    );
  const chooseGrid = (/** @type {string} */ grid) =>
    amend({ grid: /** @type {Drawing["grid"]} */ (grid) });
  return html`<div class="sheet-fields">
    ${dropDown(t("boards.draw.gridLabel"), Object.fromEntries(grids), drawing.grid, chooseGrid)}
    ${GRIDS[drawing.grid].isTriangular ? nothing : size(t("boards.draw.columns"), "width")}
    ${size(t("boards.draw.rows"), "height")}
  </div>`;
}

/** @param {Params} draft */
function view(draft) {
  const { drawing, name, edited } = draft;
  const sheet = sheetOf(drawing);
  const painted = holesOf(drawing).map((hole) => hole.name);
  const board = boardView({
    board: sheet,
    pegs: NO_PEGS,
    label: t("boards.draw.sheet"),
    absent: new Set(allBut(sheet, painted)),
    // A triangle's holes get their numbers only once its shape is settled.
    holeNames: settings().holeNames && !GRIDS[drawing.grid].isTriangular,
    onPaint: paintCell,
  });
  const rename = (/** @type {string} */ text) => setParams({ name: text, isChanged: true });
  const content = html`${unfinishedView(draft)}
    <div class="buttons fill tight">
      ${undoButton(draft)}
      ${button(t("boards.fill"), () => amend({ cells: sheet.holes.map(cellOf) }))}
      ${button(t("boards.clear"), () => amend({ cells: [] }))}
    </div>
    ${sheetView(drawing)}
    <div class="naming">
      ${textField(t("boards.draw.name"), name, MAX_NAME_LENGTH, rename, goOn)}
      ${button(t("boards.draw.next"), goOn, { look: "primary" })}
    </div>`;
  return frame({ title: edited ? t("boards.title.edit") : t("boards.title.draw"), board, content });
}

export const screen = { enter, view, status };
