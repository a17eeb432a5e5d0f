/** The buttons under a learning game: practice for what went wrong, and the way on. */

import { openScreen } from "../../app/navigation.js";
import { gameAfter } from "../../game/game.js";
import { button } from "../../ui/controls.js";
import { t } from "../../words/words.js";
import { restart } from "../play/actions.js";
import { isWon } from "../play/play.js";
import { leaveDrill, openDrill, openStep, openStop } from "./actions.js";
import { placeOf } from "./aid.js";
import { exerciseOf, lessonOf, stepNamed, trackOf } from "./curriculum.js";
import { roundOf } from "./names.js";
import { chosenMethod, rounds, stopAfter, stopTitle } from "./path.js";
import { isByHeart, practiceOf } from "./practice.js";

/** @import {Play} from "../play/play.js" */
/** @import {Onward} from "../play/modes.js" */
/** @import {Exercise} from "./curriculum.js" */

const SMALL = { look: "small" };

/** The main button of a game that is won. @param {Play} play @returns {Onward | null} */
export function onwardFrom(play) {
  const { kind, id } = play.mode;
  if (!exerciseOf(play.mode) || !isWon(play)) return null;
  if (kind === "drill") return { label: t("learn.toMyGame"), run: leaveDrill };
  if (roundOf(play.mode).round === "memory" && !isByHeart(play)) {
    return { label: t("learn.tryAgain"), run: restart };
  }
  const steps = lessonOf(id)?.steps ?? [];
  const next = kind === "lesson" && steps[steps.findIndex((step) => step.id === id) + 1];
  if (next) return { label: t("learn.nextStep"), run: () => openStep(next) };
  const starts = wholeGamesAfter(play);
  const toStarts = () => openScreen("lessons", { board: play.game.board.name, asksStart: true });
  if (starts.length > 1) return { label: t("learn.playWhole"), run: toStarts };
  if (starts.length > 0) return { label: t("learn.playWhole"), run: () => openWhole(starts[0]) };
  const stop = stopAfter(play);
  const toLessons = () => openScreen("lessons", { board: play.game.board.name });
  if (!stop) return { label: t("learn.allLessons"), run: toLessons };
  const isFirstRound = "round" in stop && stop.round === "arrows";
  const label = isFirstRound ? t("learn.nextStart") : t("learn.next", { title: stopTitle(stop) });
  return { label, run: () => openStop(stop) };
}

/** @param {Exercise} method */
const openWhole = (method) => openStop(rounds(method)[0]);

/** The methods that this lesson's last step leads to: the one that the player has picked, or all.
 * @param {Play} play */
function wholeGamesAfter(play) {
  const [stop, track] = [stopAfter(play), trackOf(play.mode)];
  const isLast =
    play.mode.kind === "lesson" && lessonOf(play.mode.id)?.steps.at(-1)?.id === play.mode.id;
  if (!isLast || !stop || !("round" in stop)) return [];
  const chosen = chosenMethod(track);
  return chosen ? [chosen] : track.methods;
}

/** @param {Play} play @returns {unknown[]} */
export function suggestions(play) {
  const { kind } = play.mode;
  if (!exerciseOf(play.mode)) return [];
  if (kind === "drill") {
    return isWon(play)
      ? [button(t("learn.onceMore"), restart, SMALL)]
      : [button(t("learn.toMyGame"), leaveDrill, { icon: "back", ...SMALL })];
  }
  if (isByHeart(play)) {
    const toSheet = () => openScreen("cheat-sheet", { method: roundOf(play.mode).method });
    return [button(t("learn.sheet"), toSheet, SMALL)];
  }
  return kind === "heart" ? [drillButton(play)] : [];
}

/** For the step that last went wrong in this game, until it has been practised. @param {Play} play */
function drillButton(play) {
  const { slippedIn, shaky } = practiceOf(roundOf(play.mode).method);
  const step = slippedIn === play.id && stepNamed(shaky.at(-1) ?? "");
  if (!step) return false;
  const { game } = play;
  const place = placeOf(play, isWon(play) ? gameAfter(game, game.jumps.length - 1) : game);
  const isUnderWay = !isWon(play) && place?.step === step;
  const label = isUnderWay ? t("learn.practiseThis") : t("learn.practiseSlip");
  return button(label, () => openDrill(step, place?.image), SMALL);
}
