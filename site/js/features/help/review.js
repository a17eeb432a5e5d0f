/** What the review's screen derives from the solver's answer and its params. None of it acts. */

import { countMoves, gameAfter, jumpTexts, playJumps } from "../../game/game.js";
import { questions } from "../../solver/questions.js";
import { stateOf } from "../../solver/service.js";
import { gameToWin, isWon } from "../play/play.js";
import { currentPlay } from "../play/state.js";

/** @import {Game} from "../../game/game.js" */
/** @import {Mistake} from "../../solver/answers.js" */
/**
 * With no `jump`, the board moves through the game itself.
 * @typedef {object} Params
 * @property {number} [jump] The number of the mistake in hand.
 * @property {string[]} [tried] The player's jumps in place of it.
 * @property {boolean} [isAnswered]
 * @property {"played" | "better" | "par"} [watched] The line that the board moves through.
 * @property {number} [step] Of that line or the game. It is the last if left out.
 * @property {boolean} [isPlaying]
 */
/**
 * @typedef {object} Details
 * @property {Game} aim The game before the jump, with what was still possible as its goal.
 * @property {number | null} before The best result before the jump.
 * @property {number | null} then And after it.
 * @property {number} cost In pegs, as far as is known.
 */
/** @typedef {Mistake & Details} Studied */

/** With more pegs than this, nobody can be expected to see a mistake. */
export const MOST_PEGS_TO_SEE = 20;

export function reviewed() {
  const game = gameToWin(currentPlay());
  const { status, value } = stateOf(questions.review(game));
  const results = value?.best_results ?? [null, ...game.jumps].map(() => null);
  /** @type {Studied[]} */
  const mistakes = (value?.mistakes ?? []).map((mistake) => {
    const [before, then] = results.slice(mistake.jump - 1);
    const start = gameAfter(game, mistake.jump - 1);
    const aim = mistake.loses_goal
      ? start
      : { ...start, goal: { pegs: start.pegs.size - mistake.line.length } };
    // Where the start's best stands in for an impossible goal, pegs are spoken of and no win.
    const loses_goal = mistake.loses_goal && currentPlay().best === null;
    return { ...mistake, loses_goal, aim, before, then, cost: before && then ? then - before : 0 };
  });
  const isSettled = status === "done" && !value?.stopped;
  return { game, status, isSettled, results, mistakes, verdicts: value?.verdicts ?? [] };
}

/** After a reload, the mistake or the line in the params has yet to come. @param {Params} params */
export function isPending(params) {
  const par = parQuestion();
  return params.jump ? !mistakeIn(params) : !!params.watched && !(par && stateOf(par).value);
}

/** @param {Params} params */
export const mistakeIn = ({ jump }) => reviewed().mistakes.find((each) => each.jump === jump);

/** The question for par's line, if the game was won in more moves. */
export function parQuestion() {
  const { game, mode } = currentPlay();
  const isOverPar = isWon(currentPlay()) && mode.par !== null && countMoves(game.jumps) > mode.par;
  return isOverPar ? questions.solveFewest(gameAfter(game, 0)) : null;
}

/** The best that can follow the jump that was played, or a better one.
 * @param {Studied} mistake @param {Params["watched"]} which */
export function endingOf({ aim, played, after, line }, which) {
  return playJumps(aim, which === "played" ? [played, ...after] : line);
}

/** The line that the board moves through, and the game at its step. @param {Params} params */
export function lineIn(params) {
  const [mistake, par] = [mistakeIn(params), parQuestion()];
  let [end, first] = [reviewed().game, 0];
  if (mistake) [end, first] = [endingOf(mistake, params.watched), mistake.jump - 1];
  else if (par && params.watched)
    end = playJumps(gameAfter(end, 0), stateOf(par).value?.jumps ?? []);
  const jumps = jumpTexts(end.jumps.slice(first));
  const step = Math.min(params.step ?? jumps.length, jumps.length);
  return { jumps, step, shown: gameAfter(end, first + step) };
}

/** @param {Studied} mistake @param {Params} params */
export const triedGame = ({ aim }, { tried = [] }) => playJumps(aim, tried);

/** The search for a short proof that the jump lost its aim, where a person could follow one.
 * @param {Studied} mistake */
export function causeQuestion({ aim, played }) {
  return aim.pegs.size > MOST_PEGS_TO_SEE ? null : questions.explain(playJumps(aim, [played]));
}
