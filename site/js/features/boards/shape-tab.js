/** The editor's third tab: paint holes on a grid, and name the board. */

import { html, nothing } from "lit-html";
import { params, setParams } from "../../app/navigation.js";
import { holeNamed } from "../../board/layout.js";
import { allBut, GRIDS, LIMITS, shapeFromCode } from "../../game/board.js";
import { MAX_NAME_LENGTH } from "../../game/given-names.js";
import { knownBoard } from "../../solver/boards.js";
import { button, dropDown, textField } from "../../ui/controls.js";
import { number } from "../../words/formats.js";
import { t } from "../../words/words.js";
import { undoButton } from "./controls.js";
import { boardCodeOf, paint, revise } from "./draft.js";
import { BLANK, cellOf, drawingOf, holesOf, sheetOf } from "./drawing.js";

/** @import {Drawing} from "./drawing.js" */
/** @import {Draft, Tab} from "./draft.js" */

const NO_PEGS = new Set();

/** The player's drawing, or else the shape of the draft's board. @param {Draft} draft */
export function drawingIn(draft) {
  if (draft.drawing) return draft.drawing;
  const shape = knownBoard(boardCodeOf(draft)) ?? shapeFromCode(boardCodeOf(draft));
  return shape ? drawingOf(shape) : BLANK;
}

/** @param {Draft} draft */
export function shapeStatus(draft) {
  const drawing = drawingIn(draft);
  const [holes, most] = [holesOf(drawing).length, LIMITS.holes];
  if (holes > most) return t("boards.draw.tooMany", { holes, most, extra: holes - most });
  if (holes === most) return t("boards.draw.atLimit", { holes });
  const before = /** @type {Partial<Draft> | undefined} */ (draft.past.at(-1))?.drawing;
  if (before && before.grid !== drawing.grid) return t(`boards.draw.jumps.${drawing.grid}`);
  return draft.isChanged && holes > 0 ? t("boards.draw.count", { holes }) : t("boards.draw.intro");
}

/** @param {Partial<Drawing>} changes */
const amend = (changes) => revise({ drawing: { ...drawingIn(params()), ...changes } });

/** @param {string} hole @param {boolean} isFirst */
function paintCell(hole, isFirst) {
  const drawing = drawingIn(params());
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

/** @param {Draft} draft @param {() => void} goOn To the pegs. @returns {Tab} */
export function shapeTab(draft, goOn) {
  const drawing = drawingIn(draft);
  const sheet = sheetOf(drawing);
  const painted = holesOf(drawing).map((hole) => hole.name);
  const absent = new Set(allBut(sheet, painted));
  const rename = (/** @type {string} */ name) => setParams({ name, drawing, isChanged: true });
  const controls = html`<div class="buttons fill tight">
      ${button(t("boards.clear"), () => amend({ cells: [] }))}
      ${button(t("boards.fill"), () => amend({ cells: sheet.holes.map(cellOf) }))}${undoButton(draft)}
    </div>
    ${sheetView(drawing)}
    <div class="naming">
      ${textField(t("boards.draw.name"), draft.name, MAX_NAME_LENGTH, rename, goOn)}
      ${button(t("boards.draw.next"), goOn, { look: "primary" })}
    </div>`;
  // A triangle's holes get their numbers only once its shape is settled.
  const names = GRIDS[drawing.grid].isTriangular && { holeNames: false };
  const label = t("boards.draw.sheet");
  return {
    model: { board: sheet, pegs: NO_PEGS, label, absent, onPaint: paintCell, ...names },
    controls,
  };
}
