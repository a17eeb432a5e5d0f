/** Stepping through a solution, by hand or hands-free. Undo and Redo step too while one is open. */

import { screenName } from "../../app/navigation.js";
import { say } from "../../app/status.js";
import { visibility } from "../../app/visibility.js";
import { partTitle } from "../../board/teaching.js";
import { jumpTexts, sharedLength } from "../../game/game.js";
import { currentVerdict } from "../../solver/verdicts.js";
import { follow, together } from "../../store/store.js";
import { labels, sentences } from "../../words/formats.js";
import { goalLabel } from "../../words/game.js";
import { t } from "../../words/words.js";
import { canRedo, canUndo, redo, undo } from "../play/actions.js";
import { markHelped } from "../play/credit.js";
import {
  atJump,
  closedHere,
  lineAtStep,
  nextStep,
  shownGame,
  stepCount,
  withClosed,
} from "../play/play.js";
import { changePlay, currentPlay } from "../play/state.js";
import { settings } from "../settings/settings.js";
import { currentPart, placedParts } from "./parts.js";
import { jumpNamed } from "./put-back.js";
import { help } from "./search.js";

/** @import {Statement} from "../../app/status.js" */
/** @import {Play, Solution} from "../play/play.js" */

/** The slow pace leaves time to make each jump on a real board. */
const PACE_MILLISECONDS = { slow: 5000, steady: 2000, quick: 750 };

/** @param {Play} play @param {Solution} solution @returns {Statement} */
export function stepStatus(play, solution) {
  const { step, back } = solution;
  const { jump, isBack } = nextStep(solution);
  if (isBack) {
    const { origin, over, landing } = jumpNamed(play.game.board, jump);
    const how = t("help.back.how", { origin, over, landing });
    return { text: sentences(how, step === 0 && t("help.back.notPlayed")) };
  }
  if (step === back?.length) return { text: t("help.back.done") };
  if (step === 0) {
    const isLost = currentVerdict(shownGame(play)) === "impossible";
    return { text: sentences(isLost && t("help.verdict.impossible"), t("help.firstStep")) };
  }
  const values = { step, steps: stepCount(solution), pegs: shownGame(play).pegs.size };
  return {
    spoken: t("play.jumped", { jump: nextStep(solution, step - 1).jump }),
    text: t("help.step", values),
  };
}

/** @param {Play} play @param {Solution} solution @returns {import("../play/modes.js").Task} */
export function solutionTask({ game }, solution) {
  const { jump, isBack } = nextStep(solution);
  const [placed, goal] = [currentPart(solution), goalLabel(game)];
  const texts = placedParts(solution).map((each) => labels(partTitle(each), each.part.jumps[0]));
  const { step, back = [] } = solution;
  const backTexts = back.map((_, at) => t("help.back.task", { number: at + 1, pegs: back.length }));
  const all = [goal, ...texts, ...backTexts];
  if (isBack) return { text: backTexts[step], all };
  if (!jump) return { text: goal, all };
  return { text: placed ? labels(partTitle(placed), jump) : t("help.nextJump", { jump }), all };
}

/** @param {number} step @param {boolean} isPlaying */
export function stepTo(step, isPlaying = false) {
  const old = currentPlay().solution;
  if (!old) return;
  const solution = { ...old, step };
  together(() => {
    markHelped();
    changePlay({ solution });
    help.set({ isPlaying: isPlaying && step < stepCount(solution) });
    say(stepStatus(currentPlay(), solution));
  });
}

/** @param {Solution} solution */
export function playOrPause(solution) {
  const { step } = solution;
  if (help.get().isPlaying) stepTo(step);
  else stepTo(step < stepCount(solution) ? step : 0, true);
}

/** How many of the game's jumps the solution passes through. @param {Play} play @param {Solution} solution */
export function jumpsOnLine({ game }, solution) {
  const lines = [solution.jumps, lineAtStep(solution, 0)];
  return Math.max(...lines.map((line) => sharedLength(jumpTexts(game.jumps), line)));
}

/** Brings back the solution that was closed, at its step, with the game as it stood beside it. */
export function reopenSolution() {
  const play = currentPlay();
  const solution = closedHere(play);
  if (!solution) return;
  together(() => {
    changePlay({
      ...atJump(play, Math.max(jumpsOnLine(play, solution), solution.from)),
      solution,
      closedSolution: null,
    });
    markHelped();
    say(stepStatus(currentPlay(), solution));
  });
}

/** Null if there is nothing to undo. */
export function undoAction() {
  const { solution } = currentPlay();
  if (!solution && closedHere(currentPlay())) return undoClosing;
  if (solution && solution.step > 0) return () => stepTo(solution.step - 1);
  if (!canUndo() || (solution && solution.jumps !== help.get().reopened)) return null;
  return undoInGame;
}

function undoClosing() {
  help.set({ reopened: currentPlay().closedSolution?.jumps });
  reopenSolution();
}

/** A solution from the game's start stays with that game when Undo goes on to the one before. */
function undoInGame() {
  together(() => {
    const play = currentPlay();
    if (play.game.jumps.length > 0) changePlay(withClosed(play, play.solution));
    undo();
  });
}

/** Null if there is nothing to redo. */
export function redoAction() {
  const { solution } = currentPlay();
  if (!solution) return canRedo() ? redo : null;
  return solution.step < stepCount(solution) ? () => stepTo(solution.step + 1) : null;
}

/** Whether the player is looking at a solution. */
export function isSolutionInSight() {
  return currentPlay().solution !== null && screenName() === null && visibility.get().isVisible;
}

export function startAutoplay() {
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  const isRunning = () => help.get().isPlaying && isSolutionInSight();
  follow(
    () => isRunning() && `${currentPlay().solution?.step} ${settings().pace}`,
    () => {
      clearTimeout(timer);
      const next = (currentPlay().solution?.step ?? 0) + 1;
      const wait = PACE_MILLISECONDS[settings().pace];
      if (isRunning()) timer = setTimeout(() => stepTo(next, true), wait);
    },
  );
  // A jump by hand, or another game, takes over.
  follow(
    () => currentPlay().solution && currentPlay().game,
    () => help.set({ isPlaying: false }),
  );
}
