/** The holes as controls, and the lines drawn between them. */

import { html, nothing, svg } from "lit-html";
import { GRIDS } from "../game/board.js";
import { icon } from "../ui/icons.js";
import { distance, holeNamed } from "./layout.js";
import { nameSpots } from "./names.js";
import { holeLabel, jumpVerdictLabel } from "./speech.js";

/** @import {Board, Hole, Jump} from "../game/board.js" */
/** @import {Layout} from "./layout.js" */
/** @import {BoardModel, Mark} from "./model.js" */
/** @typedef {{selected: string | null, cursor: string, target: string | null}} Hand */

/** @param {Hole} hole @param {BoardModel} model @param {Layout} layout @param {Hand} hand */
export function holeButton({ name, x, y }, model, layout, hand) {
  const arriving = model.legal?.find((j) => j.origin === hand.selected && j.landing === name);
  const mark = landingMark(model, arriving) ?? model.marks?.[name];
  const traits = {
    absent: model.absent?.has(name),
    filled: model.pegs.has(name),
    selected: name === hand.selected,
    landing: arriving !== undefined,
    goal: model.goal?.includes(name),
    block: model.block?.includes(name),
    helper: model.helpers?.includes(name),
    home: model.homes?.includes(name),
    last: name === model.last?.landing,
    suggested: name === model.suggested?.origin,
    mistake: name === model.mistake?.origin,
    movable: model.onJump && model.legal?.some((jump) => jump.origin === name),
    target: arriving && name === hand.target,
  };
  const classes = Object.entries(traits).flatMap(([trait, holds]) => (holds ? [trait] : []));
  return html`<button
    type="button"
    class="hole ${classes.join(" ")}"
    data-hole=${name}
    data-mark=${mark?.kind ?? nothing}
    aria-label=${holeLabel(name, traits, mark?.label)}
    tabindex=${name === hand.cursor ? 0 : -1}
    .style=${`--x:${x - layout.left};--y:${y - layout.top}`}
  >
    <span class="cup"></span><span class="peg"></span>
    ${mark ? markView(mark) : nothing}
  </button>`;
}

/** @param {Board} board @param {Layout} layout @param {number} degrees */
export function namesView(board, { left, top }, degrees) {
  return nameSpots(board, degrees).map(
    ({ text, x, y }) => html`<span class="hole-name" aria-hidden="true" data-text=${text}
      .style=${`--x:${x - left};--y:${y - top}`}></span>`,
  );
}

/** @param {BoardModel} model @param {Jump | undefined} jump @returns {Mark | undefined} */
function landingMark({ verdicts, isGoalLost }, jump) {
  if (!verdicts || !jump) return undefined;
  const kind = verdicts[jump.text] ?? "undecided";
  return { kind, label: jumpVerdictLabel({ verdicts, isGoalLost }, jump.text) };
}

/** @param {Mark} mark */
function markView({ kind, text }) {
  const isIcon = !text && (kind === "reachable" || kind === "impossible" || kind === "undecided");
  return html`<span class="mark" data-text=${text ?? nothing}>${isIcon ? icon(kind) : ""}</span>`;
}

/** The track that the last peg to jump has left, through all of its run.
 * @param {Board} board @param {Jump[]} run */
export function track(board, run) {
  if (run.length === 0) return nothing;
  const holes = [run[0].origin, ...run.map((jump) => jump.landing)];
  const points = holes.map((name) => holeNamed(board, name)).map(({ x, y }) => `${x},${y}`);
  return svg`<polyline class="track" points=${points.join(" ")} />
    ${run.length > 1 ? svg`<polyline class="thread" points=${points.join(" ")} />` : nothing}`;
}

/**
 * A jump that should not be made has a broken shaft.
 * @param {Board} board @param {Jump} jump @param {"" | "mistake" | "slip"} look
 */
export function arrow(board, jump, look = "") {
  const [from, to] = [holeNamed(board, jump.origin), holeNamed(board, jump.landing)];
  const angle = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  const [tail, neck] = [0.1, distance(from, to) - 0.3];
  const head = `L${neck} -0.085v-0.16l0.42 0.245l-0.42 0.245v-0.16`;
  const pieces = Math.round((neck - tail) / 0.36);
  const step = (neck - tail) / pieces;
  const piece = (/** @type {number} */ n) =>
    `M${tail + n * step} -0.075h${step / 2}v0.15h${-step / 2}Z`;
  const shape = look
    ? `${Array.from({ length: pieces }, (_, n) => piece(n)).join("")}M${neck} 0${head}Z`
    : `M${tail} -0.045${head}L${tail} 0.045Z`;
  return svg`<path class="arrow ${look}" transform="translate(${from.x} ${from.y}) rotate(${angle})"
    d=${shape} />`;
}

/** Faint lines that tell a board with diagonal jumps from one without. @param {Board} board */
export function diagonals({ grid, holes }) {
  const { isTriangular, axes } = GRIDS[grid];
  if (isTriangular || axes.every(([dx, dy]) => dx * dy === 0)) return nothing;
  const lines = holes.flatMap((a) =>
    holes
      .filter((b) => b.y - a.y === 1 && Math.abs(b.x - a.x) === 1)
      .map((b) => `M${a.x} ${a.y}L${b.x} ${b.y}`),
  );
  return svg`<path class="diagonals" d=${lines.join("")} />`;
}
