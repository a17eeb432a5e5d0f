/** What the review says. */

import { countMoves, isGoalMet } from "../../game/game.js";
import { questions } from "../../solver/questions.js";
import { stateOf } from "../../solver/service.js";
import { currentVerdict } from "../../solver/verdicts.js";
import { sentences } from "../../words/formats.js";
import { t } from "../../words/words.js";
import { isWon, resultOf } from "../play/play.js";
import { currentPlay } from "../play/state.js";
import {
  endingOf,
  isPending,
  lineIn,
  MOST_PEGS_TO_SEE,
  mistakeIn,
  parQuestion,
  reviewed,
  triedGame,
} from "./review.js";

/** @import {Params, Studied} from "./review.js" */

function summary() {
  const play = currentPlay();
  const { game, status, isSettled, results, mistakes, verdicts } = reviewed();
  if (parQuestion())
    return t("review.overPar", { moves: countMoves(game.jumps), par: play.mode.par ?? 0 });
  if (isWon(play)) return t("review.won");
  const [isOver, best] = [resultOf(play) !== null, results.at(-1)];
  const lead = isOver
    ? t("review.left", { pegs: game.pegs.size })
    : !!best && t("help.bestNow", { pegs: best });
  if (status !== "done") return sentences(lead, status === "running" && t("review.searching"));
  if (verdicts.at(-1) === "reachable") return t("review.noneYet");
  const costly = mistakes.filter(({ cost }) => cost > 0);
  const counts = { jumps: costly.length, pegs: costly.reduce((sum, { cost }) => sum + cost, 0) };
  return sentences(
    lead,
    costly.length > 0 && (isOver ? t("review.cost", counts) : t("review.costSoFar", counts)),
    mistakes.length > costly.length && t("review.costGoal"),
    isSettled ? mistakes.length === 0 && t("review.none") : t("review.unsettled"),
  );
}

/** @param {Params} params */
function stepWords(params) {
  const { jumps, step, shown } = lineIn(params);
  const spoken = step > 0 ? t("play.jumped", { jump: jumps[step - 1] }) : "";
  if (params.watched) {
    const place = t("help.step", { step, steps: jumps.length, pegs: shown.pegs.size });
    return { spoken, text: sentences(t(`review.watching.${params.watched}`), place) };
  }
  const { results, status } = reviewed();
  const open = status === "done" ? t("review.notSettled") : t("help.thinking");
  const best = results[step] ? t("review.bestHere", { pegs: results[step] }) : open;
  return { spoken, text: sentences(t("review.afterJump", { step }), best) };
}

/** @param {Studied} mistake */
function possible(mistake) {
  const pegs = endingOf(mistake, "better").pegs.size;
  return mistake.loses_goal ? t("review.couldWin") : t("review.bestHere", { pegs });
}

/** @param {Studied} mistake */
const tooEarly = ({ aim, after }) =>
  aim.pegs.size > MOST_PEGS_TO_SEE && after.length > 1 && t("review.tooEarly");

/** @param {Studied} mistake @param {Params} params */
function taskWords(mistake, params) {
  const { tried = [] } = params;
  const task = sentences(possible(mistake), tooEarly(mistake) || t("review.find"));
  if (tried.length === 0) return { text: task, isLasting: true };
  const game = triedGame(mistake, params);
  if (isGoalMet(game)) {
    return mistake.loses_goal
      ? t("review.playedToWin")
      : t("review.playedOut", { pegs: game.pegs.size });
  }
  const verdict = currentVerdict(game);
  const isOpen =
    stateOf(questions.check(game)).status === "done" ? t("review.notSettled") : t("help.thinking");
  const words = {
    reachable: tried.length === 1 ? t("review.right") : t("review.stillRight"),
    impossible: `${tried}` === mistake.played ? t("review.sameJump") : t("review.wrong"),
    undecided: isOpen,
  };
  return { spoken: t("play.jumped", { jump: tried[tried.length - 1] }), text: words[verdict] };
}

/** @param {Params} params @returns {import("../../app/status.js").Message} */
export function reviewStatus(params) {
  if (isPending(params)) return t("review.searching");
  const mistake = mistakeIn(params);
  const isAtEnd = (params.step ?? Infinity) >= reviewed().game.jumps.length;
  if (params.watched || !(mistake || isAtEnd)) return stepWords(params);
  if (!mistake) return summary();
  if (!params.isAnswered) return taskWords(mistake, params);
  const [played, better] = [mistake.played, mistake.line[0]];
  if (!better) return t("review.wasMet");
  return {
    spoken: t("review.bothJumps", { played, better }),
    text: sentences(t("review.arrows"), tooEarly(mistake)),
  };
}

/** @param {Studied} mistake */
export function costLabel({ cost }) {
  return cost > 0 ? t("review.costs", { pegs: cost }) : t("review.losesGoal");
}
