/** Each kind of proof, in words and marks that a player can check against the board. */

import { html, nothing } from "lit-html";
import { number } from "../../words/formats.js";
import { t } from "../../words/words.js";

/** @import {Mark} from "../../board/model.js" */
/** @import {Board} from "../../game/board.js" */
/** @import {Answer, ClassProof, PagodaProof} from "../../solver/answers.js" */
/** @typedef {{paragraphs: string[], marks?: Record<string, Mark>, counts?: unknown}} Explanation */

const LETTERS = ["A", "B", "C"];

/** @param {NonNullable<Answer["proof"]>} proof @param {Board} board @returns {Explanation} */
export function explain({ kind, values }, board) {
  if (kind === "class" && values.colours) return byColours(values, board);
  if (kind === "pagoda") return byWeights(values, board);
  const isPlain = kind === "stuck" || kind === "count";
  return { paragraphs: [isPlain ? t(`analyse.proof.${kind}`) : t("analyse.proof.search")] };
}

/** @param {Board} board @param {(hole: string) => Mark} markFor */
function marksOn({ names }, markFor) {
  return Object.fromEntries(names.map((hole) => [hole, markFor(hole)]));
}

/** @param {ClassProof} proof @param {Board} board @returns {Explanation} */
function byColours(proof, board) {
  const ending = proof.goal_counts ? t("analyse.colours.toGoal") : t("analyse.colours.toOnePeg");
  return {
    paragraphs: [t("analyse.colours.rule"), ending],
    counts: countsTable(proof),
    marks: marksOn(board, (hole) => {
      const colour = proof.colours[hole] ?? 0;
      const text = LETTERS[colour];
      return { kind: `colour-${colour}`, text, label: t("analyse.colours.mark", { letter: text }) };
    }),
  };
}

/** @param {PagodaProof} proof @param {Board} board @returns {Explanation} */
function byWeights({ weights, total, needed }, board) {
  const sums = { total: number(total), needed: number(needed) };
  return {
    paragraphs: [t("analyse.weights.rule"), t("analyse.weights.sums", sums)],
    marks: marksOn(board, (hole) => {
      const weight = weights[hole] ?? 0;
      const label = t("analyse.weights.mark", { weight: String(weight) });
      return { kind: "weight", text: number(weight), label };
    }),
  };
}

/** @param {ClassProof} proof */
function countsTable({ counts, goal_counts }) {
  /** @param {number} pegs */
  const cell = (pegs) =>
    html`<td>${pegs % 2 ? t("analyse.colours.odd", { pegs }) : t("analyse.colours.even", { pegs })}</td>`;
  /** @param {string} label @param {number[]} numbers */
  const line = (label, numbers) => html`<tr><th scope="row">${label}</th>${numbers.map(cell)}</tr>`;
  const heads = LETTERS.map(
    (letter, index) =>
      html`<th scope="col"><span class="swatch" data-mark="colour-${index}">${letter}</span></th>`,
  );
  return html`<table class="card figures">
    <tr><th scope="col">${t("analyse.colours.pegsOn")}</th>${heads}</tr>
    ${line(t("analyse.colours.now"), counts)}
    ${goal_counts ? line(t("analyse.colours.goal"), goal_counts) : nothing}
  </table>`;
}
