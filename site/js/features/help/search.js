/** The one search that the player has asked for, and the jumps that it has pointed out. */

import { screenName } from "../../app/navigation.js";
import { say } from "../../app/status.js";
import { isGoalMet, isOver, jumpTexts } from "../../game/game.js";
import { ask, drop, stateOf } from "../../solver/service.js";
import { follow, slice, together } from "../../store/store.js";
import { t, wheelText } from "../../words/words.js";
import { markHelped } from "../play/credit.js";
import { resultOf, shownGame } from "../play/play.js";
import { currentPlay } from "../play/state.js";
import { gameStatus } from "../play/status.js";

/** @import {Message} from "../../app/status.js" */
/** @import {Jump} from "../../game/board.js" */
/** @import {Game} from "../../game/game.js" */
/** @import {Answer} from "../../solver/answers.js" */
/** @template T @typedef {import("../../solver/questions.js").Question<T>} Question */
/** @typedef {{kind: "hint" | "solve" | "plan" | "fewest", question: Question<any>}} Search */

const ASKER = "help";
const HOLD_BACK_MILLISECONDS = 1500;

export const help = slice("help", {
  search: /** @type {Search | null} */ (null),
  suggested: /** @type {Jump | undefined} */ (undefined),
  /** The block that a hint began, and the game in which it did.
   * @type {{game: Game, part: import("../play/play.js").Part} | null} */
  block: null,
  /** The solution is stepping forward by itself. */
  isPlaying: false,
  /** The jumps of the solution that Undo has opened again. From its start, Undo goes on to the game.
   * @type {string[] | null} */
  reopened: null,
  /** The jumps of the solution that was being followed when an easier one was found.
   * @type {string[] | null} */
  hasEasier: null,
});

const isForLine = () => ["solve", "plan", "fewest"].includes(help.get().search?.kind ?? "");

/** A hint is about the position on view. A line is about the one that its solution
 * starts from, so the player can step through it meanwhile. */
export function startSearchWatch() {
  follow(
    () => `${currentPlay().id} ${jumpTexts(shownGame(currentPlay()).jumps)}`,
    () => {
      help.set({ suggested: undefined });
      if (!isForLine()) endSearch();
    },
  );
  follow(
    () => {
      const { id, game, solution } = currentPlay();
      const own = resultOf(currentPlay()) ? [] : jumpTexts(game.jumps);
      return `${id} ${solution?.jumps.slice(0, solution.from) ?? own}`;
    },
    () => isForLine() && endSearch(),
  );
  follow(screenName, (name) => name !== null && !isForLine() && endSearch());
  follow(searchStatus, (now, before) => {
    if (now === "interrupted") tell("");
    else if (now === "running" && before === "interrupted") announceSearch();
  });
}

export function searchStatus() {
  const { search } = help.get();
  return search && stateOf(search.question).status;
}

/** A message about the game waits while another screen is open. @param {Message} message */
export function tell(message) {
  if (screenName() === null) say(message);
}

function announceSearch() {
  tell(t(`help.searching.${help.get().search?.kind}`));
}

/** With nothing left to search for, say how the game stands. Returns whether that was so.
 * @param {Game} game */
export function sayIfSettled(game) {
  const isSettled = isGoalMet(game) || isOver(game);
  const play = currentPlay();
  if (isSettled) say(play.solution ? t("help.endOfSolution") : gameStatus({ ...play, game }));
  return isSettled;
}

/**
 * Gives null if the search is cancelled or overtaken.
 * @template T
 * @param {Search["kind"]} kind @param {Question<T>} question @param {(value: T) => void} [onProgress]
 */
export async function search(kind, question, onProgress) {
  const own = { kind, question };
  together(() => {
    markHelped();
    help.set({ search: own, suggested: undefined });
    announceSearch();
  });
  const value = await ask(ASKER, question, onProgress);
  if (help.get().search !== own) return null;
  endSearch();
  const { error } = stateOf(question);
  if (error) tell(wheelText(error));
  return value;
}

/**
 * Searches for a line. A lost position's verdict is shown at once, but its first line is held back
 * for a moment, since the proven best usually follows and would replace it under the player's hand.
 * @param {Search["kind"]} kind
 * @param {Question<Answer>} question
 * @param {(answer: Answer, isFinal: boolean) => Message | null} show Returns what to say, if anything.
 */
export async function searchForLine(kind, question, show) {
  let lostAt = Number.POSITIVE_INFINITY;
  let said = "";
  /** @param {Answer} answer @param {boolean} isFinal */
  const report = (answer, isFinal) => {
    const message = show(answer, isFinal);
    if (message === null || JSON.stringify(message) === said) return;
    said = JSON.stringify(message);
    tell(message);
  };
  const final = await search(kind, question, (answer) => {
    if (answer.verdict === "undecided") return;
    const isLost = answer.verdict === "impossible";
    if (isLost) lostAt = Math.min(lostAt, performance.now());
    const isEarly = isLost && performance.now() - lostAt < HOLD_BACK_MILLISECONDS;
    report(isEarly ? { ...answer, jumps: [] } : answer, false);
  });
  if (final) report(final, true);
}

export function endSearch() {
  if (!help.get().search) return;
  help.set({ search: null });
  drop(ASKER);
}

/** Whatever has been found so far stays on view. */
export function cancelSearch() {
  endSearch();
  say(t("help.cancelled"));
}
