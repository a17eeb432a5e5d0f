/** An open solution: its controls, its jumps, and the other lines that can be had. */

import { html, nothing } from "lit-html";
import { openScreen } from "../../app/navigation.js";
import { oriented } from "../../board/orientation.js";
import { picture } from "../../board/picture.js";
import { partTitle } from "../../board/teaching.js";
import {
  countMoves,
  isGoalMet,
  jumpTexts,
  legalJump,
  playJumps,
  startsMove,
} from "../../game/game.js";
import { questions } from "../../solver/questions.js";
import { stateOf } from "../../solver/service.js";
import { currentVerdict } from "../../solver/verdicts.js";
import { button, dropDown } from "../../ui/controls.js";
import { labels } from "../../words/formats.js";
import { t } from "../../words/words.js";
import { gameAtStep, nextStep, stepCount } from "../play/play.js";
import { changeSettings, PACES, settings } from "../settings/settings.js";
import { partMarks, placedParts } from "./parts.js";
import { backMarks, jumpNamed } from "./put-back.js";
import { help } from "./search.js";
import {
  baseOf,
  betterLine,
  closeSolution,
  continueFromHere,
  findEasyLine,
  findFewestMoves,
  showsUnprovedBest,
  takeBetterLine,
} from "./solution.js";
import { playOrPause, stepTo } from "./steps.js";
import { reviewButton, searchView } from "./views.js";

/** @import {Orientation} from "../../board/orientation.js" */
/** @import {Jump} from "../../game/board.js" */
/** @import {Play, Solution} from "../play/play.js" */

const SMALL = { look: "small" };

/** @param {Play} play @param {Solution} solution @param {Orientation} orientation */
export function solutionView(play, solution, orientation) {
  const end = gameAtStep(play.game, solution);
  const jumps = end.jumps.slice(solution.from);
  const size = labels(
    solution.source === "lesson" && t("help.lessonsLine"),
    solution.back && t("help.back.size", { pegs: solution.back.length }),
    t("help.lineSize", { jumps: jumps.length, moves: countMoves(jumps) }),
    solution.from > 0 && t("help.wholeGame", { moves: countMoves(end.jumps) }),
  );
  const print = button(t("help.print"), () => openScreen("export"), { icon: "print", ...SMALL });
  const buttons = [
    ...(solution.back ? [] : otherLines(play, solution)),
    solution.step >= (solution.back?.length ?? 1) &&
      button(t("help.continue"), continueFromHere, SMALL),
    !solution.back && reviewButton(play),
  ];
  return html`<section class="solution">
    <div class="suggestions">${buttons.map((button) => button || nothing)}${searchView()}</div>
    <p class="note">${size}</p>
    ${mapView(play, solution, orientation)}
    <ol aria-label=${t("help.solution")} class=${solution.parts || solution.back ? "in-parts" : "in-moves"}>
      ${jumpsView(jumps, solution)}
    </ol>
    <div class="suggestions">${paceView()}${print}</div>
  </section>`;
}

/** The arrow of a hint or of the next step, and the part that it belongs to.
 * @param {Play} play @param {import("../../game/game.js").Game} shown
 * @returns {Partial<import("../../board/model.js").BoardModel>} */
export function helpMarks(play, shown) {
  const next = play.solution && nextStep(play.solution);
  if (next?.isBack) return backMarks(jumpNamed(shown.board, next.jump));
  const suggested = help.get().suggested ?? legalJump(shown, next?.jump);
  return { ...partMarks(play, shown), suggested };
}

/** These go above the status, so that no change of words can move them from under a finger.
 * @param {Solution} solution */
export function solutionControlsView(solution) {
  const { step } = solution;
  const { isPlaying } = help.get();
  const look = "icon-only";
  return html`<div class="solution-controls">
    ${button(t("help.stepBack"), () => stepTo(step - 1), { icon: "back", look, disabled: step === 0 })}
    ${button(t("help.stepForward"), () => stepTo(step + 1), {
      look: "primary next",
      disabled: step === stepCount(solution),
    })}
    ${button(isPlaying ? t("help.pause") : t("help.play"), () => playOrPause(solution), {
      icon: isPlaying ? "pause" : "play",
      look,
    })}
    ${button(t("help.closeSolution"), closeSolution, { icon: "close", look: `${look} quiet` })}
  </div>`;
}

/** @param {Play} play @param {Solution} solution @param {Orientation} orientation */
function mapView(play, { parts = [] }, orientation) {
  if (parts.length < 2) return nothing;
  const regions = parts.map(({ region }) => region);
  const board = oriented(play.game.board, orientation);
  return html`<figure class="map">
    ${picture({ ...baseOf(play), board }, { regions })}<figcaption>${t("help.map", { parts: parts.length })}</figcaption>
  </figure>`;
}

/** The marked jump is the arrow's. A tap on a jump plays the line up to and including it.
 * @param {Jump[]} jumps @param {Solution} solution */
function jumpsView(jumps, solution) {
  const { step, back = [] } = solution;
  const titles = new Map(placedParts(solution).map((each) => [each.first, partTitle(each)]));
  if (back.length > 0) titles.set(0, t("help.back.heading")).set(back.length, t("help.back.then"));
  return [...back, ...jumpTexts(jumps)].map((text, index) => {
    const isBack = index < back.length;
    const isTabStop = index === Math.min(step, stepCount(solution) - 1);
    return html`<li class=${isBack || startsMove(jumps, index - back.length) ? "starts-move" : "runs-on"}
      data-part=${titles.get(index) ?? nothing}><button
      type="button"
      class=${index < step ? "done" : ""}
      tabindex=${isTabStop ? 0 : -1}
      aria-current=${index === step ? "step" : nothing}
      @click=${() => stepTo(index + 1)}
    >${isBack ? backView(text) : text}</button></li>`;
  });
}

/** To the eye it reads the way that the peg goes. @param {string} jump */
function backView(jump) {
  return html`<span class="unseen">${t("help.back.step", { jump })}</span><span aria-hidden="true">${jump.split("-").reverse().join("→")}</span>`;
}

/** @param {Play} play @param {Solution} solution */
function otherLines(play, solution) {
  const [base, better] = [baseOf(play), betterLine(play)];
  const isProved = stateOf(questions.solveFewest(base)).value?.fewest_moves_proven;
  const isShortest = isProved && !solution.parts;
  const canShorten = isGoalMet(gameAtStep(base, solution)) && !isShortest && !help.get().search;
  const fewest = showsUnprovedBest(play) ? t("help.searchFewer") : t("help.fewestMoves");
  const isLostStart =
    play.game.jumps.length === 0 && solution.step === 0 && currentVerdict(base) === "impossible";
  return [
    isLostStart &&
      button(t("help.putPegsBack"), () => openScreen("editor"), { look: "small accent" }),
    better && solution.step > 0 && betterButton(play, better),
    (solution.step === 0 || help.get().hasEasier === solution.jumps) &&
      button(t("help.easyLine"), findEasyLine, { ...SMALL, isPressed: !!solution.parts }),
    canShorten && button(fewest, findFewestMoves, SMALL),
  ];
}

/** @param {Play} play @param {string[]} line */
function betterButton(play, line) {
  const base = baseOf(play);
  const end = playJumps(base, line);
  const label = isGoalMet(end)
    ? t("help.takeShorter", { moves: countMoves(end.jumps.slice(base.jumps.length)) })
    : t("help.takeBetter", { pegs: end.pegs.size });
  return button(label, () => takeBetterLine(line), { look: "small accent" });
}

function paceView() {
  const paces = Object.fromEntries(PACES.map((pace) => [pace, t(`help.pace.${pace}`)]));
  const change = (/** @type {any} */ pace) => changeSettings({ pace });
  return dropDown(t("help.paces"), paces, settings().pace, change);
}
