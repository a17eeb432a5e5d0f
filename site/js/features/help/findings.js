/** What the solver has found, in plain words. "Undecided" is never worded as "impossible". */

import { countMoves, playJumps } from "../../game/game.js";
import { sentences } from "../../words/formats.js";
import { t } from "../../words/words.js";

/** @import {Statement} from "../../app/status.js" */
/** @import {Game} from "../../game/game.js" */
/** @import {Advice, Answer} from "../../solver/answers.js" */

/** @param {Advice} answer */
function undecided({ stopped }) {
  return stopped === "caps" ? t("help.gaveUp") : t("help.outOfTime");
}

/** @param {string} jump @returns {Statement} */
export function safeJump(jump) {
  return { spoken: t("help.tryJump", { jump }), text: t("help.safeJump") };
}

/** @param {Advice} answer @returns {Statement} */
export function hintFound(answer) {
  const [jump] = answer.jumps;
  if (answer.verdict === "undecided") return { text: undecided(answer) };
  if (answer.verdict === "reachable") {
    const safe = safeJump(jump);
    const block = answer.part && t(`help.clear.${answer.part.pattern}`);
    return { ...safe, text: sentences(block, safe.text) };
  }
  const lost = t("help.verdict.impossible");
  if (!jump) return { text: lost };
  const values = { pegs: answer.pegs_left ?? 0 };
  const way = answer.best_proven
    ? sentences(t("help.bestNow", values), t("help.arrowToBest"))
    : t("help.arrowToFound", values);
  return { spoken: t("help.tryJump", { jump }), text: sentences(lost, way) };
}

/** @param {Answer} answer */
export function lineFound(answer) {
  const source = answer.precomputed && t("help.precomputed");
  if (answer.verdict === "reachable") return sentences(t("help.found"), source);
  const values = { pegs: answer.pegs_left ?? 0 };
  const way = answer.best_proven ? t("help.wayToBest", values) : t("help.wayToFound", values);
  const verdict =
    answer.verdict === "impossible" ? t("help.verdict.impossible") : undecided(answer);
  return sentences(verdict, answer.jumps.length > 0 && way, source);
}

/** @param {Answer} answer @param {Game} game That the line starts from. @param {boolean} isFinal */
export function fewestFound(answer, game, isFinal) {
  if (answer.verdict !== "reachable") return lineFound(answer);
  const { moves, fewest_moves_proven: isProved, fewest_moves_bound: least } = answer;
  if (!isFinal && !isProved) return t("help.fewestSoFar", { moves });
  const range =
    least < moves ? t("help.fewestRange", { least, moves }) : t("help.fewestFound", { moves });
  const whole = countMoves(playJumps(game, answer.jumps).jumps);
  return sentences(
    isProved ? t("help.fewestProved", { moves }) : range,
    game.jumps.length > 0 && t("help.wholeGameTakes", { moves: whole }),
    answer.precomputed && t("help.precomputed"),
  );
}
