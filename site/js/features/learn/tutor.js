/** Watches over a learning game: marks the board, takes slips back, and keeps Hint to the lesson. */

import { say } from "../../app/status.js";
import { mapMarks } from "../../board/teaching.js";
import { legalJump, stages } from "../../game/game.js";
import { together } from "../../store/store.js";
import { sentences } from "../../words/formats.js";
import { t } from "../../words/words.js";
import { goToJump } from "../play/actions.js";
import { markHelped } from "../play/credit.js";
import { isWon, shownGame } from "../play/play.js";
import {
  ARROW,
  aidLevel,
  forgetPosition,
  NOTHING,
  placeOf,
  reveal,
  showsMap,
  slipIn,
} from "./aid.js";
import { exerciseOf } from "./curriculum.js";
import { roundOf, stepText } from "./names.js";
import { panel, progress, task } from "./panel.js";
import { lineOn, placeOn, turnedMap } from "./place.js";
import { noteSlip } from "./practice.js";
import { cue, isFirstWin, status } from "./status.js";
import { onwardFrom, suggestions } from "./suggestions.js";

export { openRefresher } from "./actions.js";

/** @import {BoardModel} from "../../board/model.js" */
/** @import {Game} from "../../game/game.js" */
/** @import {Mode, Play} from "../play/play.js" */

/** @param {Play} play @returns {import("../play/modes.js").ModeView} */
export function view(play) {
  const shown = shownGame(play);
  return {
    task: task(play),
    counts: progress(play),
    marks: marks(play, shown),
    panel: panel(play),
    onward: onward(play),
    status: status(play),
    event: exerciseOf(play.mode) && isFirstWin(play) ? t("learn.byHeartEvent") : "",
    suggestions: suggestions(play),
    line: lessonLine(play.mode, shown),
  };
}

/** @param {Play} play */
function onward(play) {
  const isAstray = exerciseOf(play.mode) && !isWon(play) && !placeOf(play);
  return isAstray
    ? { label: t("learn.toRoute"), run: () => returnToRoute(play) }
    : onwardFrom(play);
}

/** @param {Play} play @param {Game} shown @returns {Partial<BoardModel>} */
function marks(play, shown) {
  const exercise = exerciseOf(play.mode);
  if (!exercise) return {};
  // A block's goal is all the other pegs, and rings on those would only hide it.
  const isBlock = play.mode.kind !== "heart" && exercise.steps[0].block.length > 0;
  const rings = isBlock ? { goal: [], isWon: shown.pegs.size === 1 && isWon(play) } : {};
  const place = placeOn(exercise, shown);
  if (!place) return rings;
  const level = aidLevel(play, place, shown);
  return {
    ...rings,
    ...(level > NOTHING && place.marks),
    ...(showsMap(play, shown) && {
      ...mapMarks(play.game.board, turnedMap(exercise, place.image)),
      block: [],
      helpers: [],
    }),
    suggested: level === ARROW || showsMap(play, shown) ? legalJump(shown, place.next) : undefined,
    slip: play.solution ? undefined : legalJump(shown, slipIn(play, shown)),
  };
}

/** @param {Mode} mode @param {Game} game */
function lessonLine(mode, game) {
  const exercise = exerciseOf(mode);
  const place = exercise && placeOn(exercise, game);
  return exercise && place ? lineOn(exercise, place.image, game) : null;
}

/**
 * A jump that leaves the lesson is not made, and shows one more level of aid. It may well be a
 * winning jump, so nothing is said against it. Returns whether this was such a jump.
 * @param {Play} play @param {string} jump
 */
export function catchSlip(play, jump) {
  const game = shownGame(play);
  const place = placeOf(play, game);
  if (!place || place.accepted.includes(jump)) {
    forgetPosition();
    return false;
  }
  const hasArrow = aidLevel(play, place, game) > NOTHING;
  const { spoken } = cue(place);
  together(() => {
    reveal(play, place, game, { hasArrow, slip: jump });
    if (play.mode.kind === "heart") noteSlip(play, place.step.id);
    if (roundOf(play.mode).round === "memory") markHelped();
    const text = sentences(t("learn.slip"), hasArrow ? t("learn.tryArrow") : t("learn.tryMarks"));
    say({ text, spoken: hasArrow ? spoken : stepText(place.step) });
  });
  return true;
}

/** Returns whether it has dealt with Hint. An open solution has an arrow of its own.
 * @param {Play} play */
export function hint(play) {
  if (play.solution || isWon(play) || !exerciseOf(play.mode)) return false;
  const place = placeOf(play);
  if (!place) return returnToRoute(play);
  together(() => {
    reveal(play, place, play.game, { hasArrow: true, slip: "" });
    markHelped();
    const { text, spoken } = cue(place);
    const arrow = t("learn.followArrow");
    say({ text: sentences(text, text !== arrow && arrow), spoken });
  });
  return true;
}

/** A game can stray by Redo, by a solver's line, or in a save from before slips were caught.
 * @param {Play} play */
function returnToRoute(play) {
  const count = stages(play.game)
    .map((game) => placeOf(play, game) !== null)
    .lastIndexOf(true);
  if (count >= 0) goToJump(count);
  return count >= 0;
}
