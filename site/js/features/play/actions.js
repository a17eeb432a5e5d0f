/** What a player can do to the game on the main screen. */

import { closeScreen } from "../../app/navigation.js";
import { say } from "../../app/status.js";
import { beginsWith, jumpTexts, sharedLength } from "../../game/game.js";
import { together } from "../../store/store.js";
import { t } from "../../words/words.js";
import { bankTime } from "./clock.js";
import { hasHelp, notePuzzle, noteSetback } from "./credit.js";
import { isSetTask, titleOf } from "./modes.js";
import {
  atJump,
  isBegun,
  isTouched,
  newPlay,
  restarted,
  resultOf,
  shownGame,
  stepCount,
  wholeLine,
  withClosed,
  withJump,
} from "./play.js";
import { recordResult } from "./records.js";
import { JUMPS_WORTH_KEEPING, loadPlay, openedBefore, saveCopy, saveDetails } from "./saves.js";
import { currentPlay, playState } from "./state.js";
import { gameStatus, jumpsSoFar } from "./status.js";

/** @import {Game} from "../../game/game.js" */
/** @import {Origin, Play} from "./play.js" */

const MAX_EARLIER = 30;
/** Stands in `later` for a jump undone in an earlier game. */
export const ONE_JUMP = "";

/** @param {Play} play */
const lastJump = ({ game }) => t("play.jumped", { jump: game.jumps.at(-1)?.text ?? "" });

/**
 * Makes the position on view, and any jumps that the player makes from it, the player's game. A
 * solution stays open for as long as the jumps keep to it.
 * @param {string[]} texts
 */
export function makeJumps(...texts) {
  bankTime();
  const before = currentPlay();
  const shown = jumpTexts(shownGame(before).jumps);
  const line = [...shown, ...texts];
  const old = jumpTexts(wholeLine(before).jumps);
  const shared = sharedLength(line, old);
  const isLineKept = shared < line.length && old.length - shared >= JUMPS_WORTH_KEEPING;
  if (isLineKept) saveCopy({ ...before, game: wholeLine(before), redo: [], solution: null });
  const moved = line.slice(shared).reduce(withJump, atJump(before, shared));
  const stepped = [...shown.keys()].slice(shared);
  const kept = moved.given.filter((index) => index < shown.length || index >= line.length);
  const { solution } = before;
  const isLeft = solution && !beginsWith(solution.jumps, line);
  const isFollowed = solution && !isLeft && line.length < solution.jumps.length;
  const play = {
    ...withClosed(moved, isLeft ? solution : null),
    given: [...kept, ...stepped],
    solution: isFollowed
      ? { ...solution, step: stepCount(solution) - (solution.jumps.length - line.length) }
      : null,
  };
  showJump(play, isLineKept ? t("play.lineKept") : "");
}

/** Show a game that has gone forward, and record its result. @param {Play} moved */
function showJump(moved, lead = "") {
  const play = { ...moved, helped: hasHelp(moved) };
  if (resultOf(play) === "miss") noteSetback(play);
  together(() => playState.set({ play, later: [], lastEvent: recordResult(play) }));
  say(gameStatus(play, { spoken: lastJump(play), lead }));
}

/** @param {number} count */
export function goToJump(count) {
  const play = { ...atJump(currentPlay(), count), solution: null };
  playState.set({ play, later: [], lastEvent: null });
  const lead = count > 0 ? jumpsSoFar(play) : t("play.atStart");
  say(gameStatus(play, { spoken: count > 0 ? lastJump(play) : "", lead }));
}

export function canUndo() {
  return currentPlay().game.jumps.length > 0 || playState.get().earlier.length > 0;
}

export function canRedo() {
  return currentPlay().redo.length > 0 || playState.get().later.length > 0;
}

/** At the start of a game, Undo goes on to the game that it replaced. */
export function undo() {
  const { play: before, later } = playState.get();
  const undone = before.game.jumps.at(-1);
  if (!undone) return takeBack();
  const play = atJump(before, before.game.jumps.length - 1);
  playState.set({ play, later: later.length > 0 ? [...later, ONE_JUMP] : [], lastEvent: null });
  say(gameStatus(play, { spoken: t("play.tookBack", { jump: undone.text }) }));
}

export function redo() {
  const { play, earlier, later } = playState.get();
  if (later.at(-1) === ONE_JUMP && play.redo.length > 0) {
    playState.set({
      play: withJump(play, play.redo[0]),
      later: later.slice(0, -1),
      lastEvent: null,
    });
    say(gameStatus(currentPlay(), { spoken: lastJump(currentPlay()) }));
    return;
  }
  const [next, rest] = popPlay(later);
  if (next) showPlay({ play: next, earlier: [...earlier, play.id], later: rest });
  else if (play.redo.length > 0) {
    bankTime();
    showJump(withJump(currentPlay(), play.redo[0]));
  }
}

/** Return to the game that this one replaced. */
export function takeBack() {
  const { play, later } = playState.get();
  const [previous, earlier] = popPlay(playState.get().earlier);
  if (!previous) return playState.set({ earlier, lastEvent: null });
  showPlay({ play: previous, earlier, later: [...later, play.id] });
  say(gameStatus(previous, { lead: t("play.takenBack", { title: titleOf(previous) }) }));
}

/** Whatever has happened to the game, even a hint at its start, the next one is a fresh game. */
export function restart() {
  const play = currentPlay();
  if (!isBegun(play) && !play.helped) return;
  if ((play.game.jumps.length > 0 || play.helped) && !resultOf(play)) noteSetback(play);
  replacePlay(restarted(play));
  if (isTouched(play)) say(gameStatus(currentPlay(), { lead: t("play.restarted") }));
}

/** After a game's end, the same start afresh. @param {number} [aim] */
export function playAgain(aim) {
  replacePlay({ ...restarted(currentPlay()), aim });
  const lead = aim ? t("play.aimSet", { pegs: aim }) : t("play.restarted");
  say(gameStatus(currentPlay(), { lead }));
}

/** Show a new game. The one it replaces is kept.
 * @param {Game} game @param {Origin} [origin] @param {Partial<Play>} [more] */
export function begin(game, origin, more) {
  replacePlay({ ...newPlay(game, origin), ...more });
}

/** Show a link's game. If it was played on from before, Undo returns to that. @param {Play} play */
export function beginLinked(play) {
  const { untouched, changed } = openedBefore(play);
  together(() => {
    resume((untouched && loadPlay(untouched)) || play);
    if (!changed) return;
    const others = playState.get().earlier.filter((id) => id !== changed);
    playState.set({ earlier: [...others, changed], lastEvent: "reopened" });
  });
}

/** Show a saved game. @param {Play} play */
export function resume(play) {
  if (play.id === currentPlay().id) closeScreen();
  else replacePlay(play);
}

/** Show another game. @param {Parameters<typeof playState.set>[0]} changes */
export function showPlay(changes) {
  bankTime();
  // Followers see only the last of several changes, and so would miss the old game's time.
  saveDetails(currentPlay());
  together(() => {
    playState.set({ lastEvent: null, ...changes });
    say("");
  });
}

/** @param {Play} play */
function replacePlay(play) {
  const { play: old, earlier, lastEvent } = playState.get();
  // Moving on through a lesson or the course is no accident, so it needs no offer of a way back.
  const isSurprise = !isSetTask(play.mode) || play.mode.kind !== old.mode.kind;
  // Nor is there a game to go back to for a visitor who has never played.
  const isFirst = lastEvent === "first-visit" && !isTouched(old);
  // The offer takes room from the board, and Undo is enough for a game that was never begun.
  const isMissed = isTouched(old);
  notePuzzle(play);
  together(() => {
    showPlay({
      play,
      earlier: isFirst ? [] : [...earlier, old.id].slice(-MAX_EARLIER),
      later: [],
      lastEvent: isSurprise && isMissed && !isFirst ? "replaced" : null,
    });
    closeScreen();
  });
}

/** The last of these games that still exists, and the ids before it.
 * @param {string[]} ids @returns {[Play | null, string[]]} */
function popPlay(ids) {
  if (ids.length === 0) return [null, []];
  const [play, rest] = [loadPlay(ids[ids.length - 1]), ids.slice(0, -1)];
  return play ? [play, rest] : popPlay(rest);
}
