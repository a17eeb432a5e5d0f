/**
 * Asks the solver about the game at low priority, so that a hint can overtake it. The coach judges
 * each position and each jump from it. Without the coach, a player who has had help is told only of
 * a loss, and one who has not is left alone.
 */

import { screenName } from "../../app/navigation.js";
import { legalJumps, playJumps } from "../../game/game.js";
import { questions } from "../../solver/questions.js";
import { isSavingData, keepAsking, stateOf } from "../../solver/service.js";
import { currentVerdict, knownVerdict, verdictsAlong } from "../../solver/verdicts.js";
import { always } from "../../store/store.js";
import { markHelped } from "../play/credit.js";
import { isCoached, isPuzzle } from "../play/modes.js";
import { gameToWin, resultOf, wholeLine } from "../play/play.js";
import { currentPlay } from "../play/state.js";
import { verdictSentence } from "./findings.js";
import { shownStage } from "./review.js";
import { help } from "./search.js";

/** @import {Game, Verdict} from "../../game/game.js" */
/** @import {Play} from "../play/play.js" */

export function startCoach() {
  // Help counts whenever it is on view, also in a game that is come back to on another day.
  always(() => {
    const play = currentPlay();
    if (screenName() === null && (play.solution || isCoaching(play))) markHelped();
  });
  keepAsking("coach", () => coachQuestions(currentPlay()));
}

/** At the start of a free game, the coach can still be switched off for an unaided one. At a puzzle's
 * start its marks give the key away. @param {Play} play */
function isCoaching(play) {
  if (!isCoached(play) || resultOf(play)) return false;
  const isMarked = () =>
    Object.values(jumpVerdicts(play.game)).some((each) => each !== "undecided");
  return play.game.jumps.length > 0 || (isPuzzle(play.mode) && isMarked());
}

/** Among questions of one priority the last runs first. @param {Play} play */
function coachQuestions(play) {
  const coach = isCoached(play);
  if (!coach && (!play.helped || isSavingData())) return [];
  const game = gameToWin(play);
  const verdict = resultOf(play) ? null : currentVerdict(game);
  const line = timelineGame(play);
  return [
    ...(line && verdictsAlong(line).includes("undecided") ? [questions.reviewQuietly(line)] : []),
    ...(coach && verdict && verdict !== "impossible" ? [questions.judge(game)] : []),
    ...(verdict === "undecided" ? [questions.checkQuietly(game)] : []),
  ];
}

/** The whole game whose verdicts the timeline shows, or null if there is none. @param {Play} play */
export function timelineGame(play) {
  if (!isCoached(play) && !play.isReviewed) return null;
  return gameToWin({ ...play, game: play.redo.length > 0 ? wholeLine(play) : play.game });
}

/** How the game stands, if the player is to be told. @param {Play} play
 * @returns {Verdict | "thinking" | null} */
export function coachVerdict(play) {
  if (resultOf(play)) return null;
  const game = gameToWin(play);
  const verdict = currentVerdict(game);
  if (!isCoached(play)) return play.helped && verdict === "impossible" ? verdict : null;
  const isThinking =
    verdict === "undecided" && stateOf(questions.checkQuietly(game)).status === "running";
  return isThinking ? "thinking" : verdict;
}

/** The same for a screen reader, unless other help has said it. @param {Play} play */
export function coachRemark(play) {
  const verdict = coachVerdict(play);
  const isSaid = help.get().search || help.get().suggested || play.solution || shownStage(play);
  return !verdict || verdict === "thinking" || isSaid ? "" : verdictSentence(verdict, play.best);
}

/** Whether each legal jump keeps the game winnable. @param {Game} game */
export function jumpVerdicts(game) {
  const isLost = currentVerdict(game) === "impossible";
  /** @type {Record<string, Verdict>} */
  const verdicts = {};
  for (const { text } of legalJumps(game)) {
    verdicts[text] = isLost ? "impossible" : knownVerdict(playJumps(game, [text]));
  }
  return verdicts;
}
