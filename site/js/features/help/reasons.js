/** A short reason for a loss, or else what is true without one, as words and marks on the board. */

import { sentences } from "../../words/formats.js";
import { t } from "../../words/words.js";

/** @import {Mark} from "../../board/model.js" */
/** @import {Answer, ShortReason} from "../../solver/answers.js" */
/** @typedef {{text: string, marks: Record<string, Mark>}} Shown */

/** @param {string[]} holes @param {Mark} mark */
const marked = (holes, mark) => Object.fromEntries(holes.map((hole) => [hole, mark]));

/** @param {ShortReason | null} reason @returns {Shown | null} */
export function shortReason(reason) {
  const { trap, groups, apart } = reason ?? {};
  if (trap) {
    const marks = marked(trap, { kind: "trap", text: "!", label: t("help.trapMark") });
    return { text: t("help.trap", { holes: trap.length }), marks };
  }
  if (!groups) return null;
  const marks = groups.map((holes, index) => {
    const letter = String.fromCodePoint(65 + (index % 26));
    const label = t("help.groupMark", { letter });
    return marked(holes, { kind: `colour-${index % 3}`, text: letter, label });
  });
  return { text: apart ? t("help.apart") : t("help.twoTraps"), marks: Object.assign({}, ...marks) };
}

/** @param {Answer} answer @returns {Shown} */
export function noShortReason({ left_behind: holes = [], best_proven }) {
  const pegs = holes.length;
  const best = best_proven ? t("help.leftByBest", { pegs }) : t("help.leftByFound", { pegs });
  return {
    text: sentences(t("help.noShortReason"), best),
    marks: marked(holes, { kind: "trap", text: "!", label: t("help.leftMark") }),
  };
}
