/** What the editor asks and says about its position. Answers are looked up by it, so none is stale. */

import { isCentre } from "../../game/board.js";
import { finishHoles, goalSize, isGoalMet, isOver, ONE_PEG } from "../../game/game.js";
import { questions } from "../../solver/questions.js";
import { stateOf } from "../../solver/service.js";
import { sentences } from "../../words/formats.js";
import { t } from "../../words/words.js";
import { findingOf, isSearching } from "./controls.js";

/** @import {Game} from "../../game/game.js" */

/** Why this cannot be played or solved, if that is so. @param {Game} game */
export function flawOf(game) {
  if (game.pegs.size === 0) return t("boards.pegs.none");
  if (game.pegs.size === game.board.holes.length) return t("boards.pegs.full");
  return isGoalMet(game) ? t("boards.goal.alreadyMet") : "";
}

/** @param {Game} game */
const answerTo = (game) => stateOf(questions.solve(game)).value;

/** @param {Game} game */
const isBarred = (game) =>
  answerTo(game)?.proof?.kind === "class" ||
  stateOf(questions.putBack(game)).value?.reason === "class";

/** The game that pegs are put back for, once it is lost. Where the class rule forbids the goal's hole,
 * one peg anywhere may still be had. @param {Game} game */
export function gameToMend(game) {
  const answer = answerTo(game);
  if (flawOf(game) || answer?.verdict !== "impossible") return null;
  if (!isBarred(game)) return game;
  return finishHoles(game.goal).length === 1 && answer.pegs_left !== 1
    ? { ...game, goal: ONE_PEG }
    : null;
}

/** @param {Game} game */
export function verdictQuestions(game) {
  const mended = gameToMend(game);
  return flawOf(game)
    ? []
    : [questions.solve(game), ...(mended ? [questions.putBack(mended)] : [])];
}

/** @param {Game} game */
export function verdictOn(game) {
  const [answer, finish, isBusy] = [
    answerTo(game),
    finishHoles(game.goal),
    isSearching(questions.solve(game)),
  ];
  if (!answer || answer.verdict === "undecided")
    return t(`boards.verdict.${findingOf("undecided", isBusy)}`);
  const place = finish.length === 1 && isCentre(game.board, finish[0]) ? "centre" : "ring";
  if (answer.verdict === "reachable") {
    const pegs = goalSize(game.goal);
    return finish.length > 0 ? t(`boards.can.${place}`, { pegs }) : t("boards.can.pegs", { pegs });
  }
  const pegs = answer.pegs_left ?? game.pegs.size;
  if (game.pegs.size === 1) return t("help.verdict.impossible");
  if (pegs === 1 && finish.length === 1) return t(`boards.cannot.${place}`);
  const best = answer.best_proven
    ? t("boards.best", { pegs })
    : !isBusy && t("boards.bestFound", { pegs });
  const isPlain = answer.best_proven && finish.length < 2;
  return sentences(
    isOver(game) && t("boards.noJump"),
    !isPlain && t("help.verdict.impossible"),
    best,
    isBarred(game) && t("boards.miscopied"),
  );
}
