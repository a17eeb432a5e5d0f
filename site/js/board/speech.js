/** What a board says of its holes and of the peg in hand. The eye needs no hole names for it. */

import { list, t } from "../words/words.js";

/** @import {Jump} from "../game/board.js" */
/** @typedef {Pick<import("./model.js").BoardModel, "verdicts" | "isGoalLost">} Judged */
/** @typedef {{text: string, spoken: string, isRemark: true}} Remark */

const TRAITS = [
  "selected",
  "landing",
  "goal",
  "block",
  "helper",
  "home",
  "suggested",
  "mistake",
  "last",
  "movable",
];

/** @param {string} text @param {string} spoken @returns {Remark} */
const remark = (text, spoken = "") => ({ text, spoken, isRemark: true });

/** @param {Judged} judged @param {string} jump */
export function jumpVerdictLabel({ verdicts = {}, isGoalLost }, jump) {
  const verdict = verdicts[jump] ?? "undecided";
  return isGoalLost && verdict !== "undecided"
    ? t(`board.forBest.${verdict}`)
    : t(`board.jump.${verdict}`);
}

/** @param {string} name @param {Record<string, unknown>} traits @param {string} [mark] */
export function holeLabel(name, traits, mark) {
  const holds = traits.absent ? "absent" : traits.filled ? "filled" : "empty";
  const notes = [holds, ...TRAITS.filter((trait) => traits[trait])];
  return [name, ...notes.map((note) => t(`board.hole.${note}`)), mark].filter(Boolean).join(", ");
}

export const remarks = {
  /** @param {Jump[]} jumps @param {Judged} judged */
  picked(jumps, judged) {
    const landings = jumps.map(({ landing: hole, text }) =>
      judged.verdicts ? t("board.judged", { hole, verdict: jumpVerdictLabel(judged, text) }) : hole,
    );
    const values = { hole: jumps[0].origin, landings: list(landings, "or") };
    return remark(t("board.chooseLanding"), t("board.canLand", values));
  },
  putDown: () => remark(t("board.putDown")),
  cannotJump: () => remark(t("board.cannotJump")),
  cannotLand: () => remark(t("board.cannotLand")),
  pickFirst: () => remark(t("board.pickFirst")),
};
