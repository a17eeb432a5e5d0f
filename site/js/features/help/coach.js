/**
 * Asks the solver about the game at low priority, so that a hint can overtake it. The coach judges
 * each position and each jump from it, against the best result once the goal is lost.
 * Without the coach, a player who has had help is told only of
 * a loss, and one who has not is left alone.
 */

import { screenName } from "../../app/navigation.js";
import { legalJumps, playJumps } from "../../game/game.js";
import { PRIORITY, questions } from "../../solver/questions.js";
import { isSavingData, keepAsking, stateOf } from "../../solver/service.js";
import { currentVerdict, knownVerdict } from "../../solver/verdicts.js";
import { always } from "../../store/store.js";
import { sentences } from "../../words/formats.js";
import { t } from "../../words/words.js";
import { markHelped } from "../play/credit.js";
import { isCoached, isPuzzle } from "../play/modes.js";
import { gameToWin, resultOf } from "../play/play.js";
import { currentPlay } from "../play/state.js";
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
  return [
    ...(coach && verdict && canJudge(play) ? [questions.judge(judgedGame(play))] : []),
    ...(verdict === "undecided" ? [questions.checkQuietly(game)] : []),
    ...(verdict === "impossible" ? [bestQuestion(play)] : []),
  ];
}

/** @param {Play} play */
const bestQuestion = (play) => questions.solveQuietly(gameToWin(play), PRIORITY.watching);

/** The best result, once the goal is lost and that is proved. @param {Play} play */
export function bestNow(play) {
  const answer = stateOf(bestQuestion(play)).value;
  return answer?.verdict === "impossible" && answer.best_proven ? answer.pegs_left : null;
}

/** Once the goal is lost, jumps are judged only when the best result is known. @param {Play} play */
export const canJudge = (play) =>
  currentVerdict(gameToWin(play)) !== "impossible" || bestNow(play) !== null;

/** The game with the goal that its jumps are judged against. @param {Play} play */
export const judgedGame = (play) => gameToWin({ ...play, best: bestNow(play) ?? play.best });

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
  const isSaid = help.get().search || help.get().suggested || play.solution;
  if (!verdict || verdict === "thinking" || isSaid) return "";
  const pegs = bestNow(play);
  return sentences(verdictSentence(verdict, play.best), !!pegs && t("help.bestNow", { pegs }));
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

/** Where the start cannot reach its goal, it is the start's `best` that is in or out of reach.
 * @param {Verdict} verdict @param {number | null} best */
export function verdictBadge(verdict, best) {
  if (verdict === "reachable" && best !== null) return t("help.bestInReach", { pegs: best });
  return t(`help.badge.${verdict}`);
}

/** @param {Verdict} verdict @param {number | null} best */
export function verdictSentence(verdict, best) {
  if (best === null || verdict === "undecided") return t(`help.verdict.${verdict}`);
  return t(`help.bestVerdict.${verdict}`, { pegs: best });
}
