/** Hint: the first jump of a whole line from the position on view, to the goal or the fewest pegs. */

import { say } from "../../app/status.js";
import { isGoalMet, isOver, legalJump } from "../../game/game.js";
import { questions } from "../../solver/questions.js";
import { adviceAt } from "../../solver/verdicts.js";
import { sentences } from "../../words/formats.js";
import { t } from "../../words/words.js";
import { markHelped } from "../play/credit.js";
import { rulesOf, viewOf } from "../play/modes.js";
import { gameAtStep, gameToWin, nextStep, shownGame } from "../play/play.js";
import { currentPlay } from "../play/state.js";
import { gameStatus } from "../play/status.js";
import { hintFound, safeJump } from "./findings.js";
import { hintedBlock } from "./parts.js";
import { help, searchForLine } from "./search.js";
import { stepStatus } from "./steps.js";

/** @import {Play} from "../play/play.js" */

/** The next jump of an open solution that replays to the goal. @param {Play} play */
function nextInSolution({ game, solution }) {
  const isWinning = solution && isGoalMet(gameAtStep(game, solution));
  return isWinning ? nextStep(solution).jump : undefined;
}

export function hint() {
  const play = currentPlay();
  const game = shownGame(play);
  if (rulesOf(play.mode).intercept?.(play, null)) return;
  if (play.solution && nextStep(play.solution).isBack) return say(stepStatus(play, play.solution));
  if (isGoalMet(game) || isOver(game)) {
    if (play.solution) return say(t("help.endOfSolution"));
    const told = gameStatus(play);
    const advice = isGoalMet(game) ? t("help.noHintNeeded") : t("help.noHintLeft");
    return say({ ...told, text: sentences(told.text, advice) });
  }
  const taught = viewOf(play).line?.[0];
  const reviewed = adviceAt(gameToWin({ ...play, game }));
  const jump = taught ?? nextInSolution(play) ?? (reviewed ? null : hintedBlock(game)?.next);
  if (jump) {
    markHelped();
    help.set({ suggested: legalJump(game, jump) });
    say(taught ? { ...safeJump(jump), text: t("help.lessonJump") } : safeJump(jump));
    return;
  }
  /** @param {import("../../solver/answers.js").Advice} answer */
  const show = (answer) => {
    const isDecided = answer.verdict !== "undecided";
    help.set({ suggested: isDecided ? legalJump(game, answer.jumps[0]) : undefined });
    if (answer.part) help.set({ block: { game, part: answer.part } });
    return hintFound(answer);
  };
  if (!reviewed) return void searchForLine("hint", questions.hint(game), show);
  markHelped();
  say(show(reviewed));
}
