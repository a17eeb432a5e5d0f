/** What help adds to the main screen: marks on the board, the search under way, and its suggestions. */

import { html, nothing } from "lit-html";
import { openScreen } from "../../app/navigation.js";
import { countMoves } from "../../game/game.js";
import { button } from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";
import { t } from "../../words/words.js";
import { isCoached, isLesson } from "../play/modes.js";
import { isWon, resultOf } from "../play/play.js";
import {
  bestNow,
  canJudge,
  coachVerdict,
  judgedGame,
  jumpVerdicts,
  verdictBadge,
} from "./coach.js";
import { cancelSearch, searchStatus } from "./search.js";

/** @import {BoardModel} from "../../board/model.js" */
/** @import {Play} from "../play/play.js" */

const SMALL = { look: "small" };

/** @param {Play} play @returns {Partial<BoardModel>} */
export function coachMarks(play) {
  const isJudged = isCoached(play) && !play.solution && canJudge(play);
  return {
    isGoalLost: coachVerdict(play) === "impossible",
    verdicts: isJudged ? jumpVerdicts(judgedGame(play)) : undefined,
  };
}

export function searchView() {
  if (searchStatus() !== "running") return nothing;
  return html`<div class="search">
    <span class="spinner"></span>
    <span class="doing">${t("help.thinking")}</span>
    ${button(t("app.cancel"), cancelSearch, SMALL)}
  </div>`;
}

/** It is offered once the player knows that the goal or par was missed. @param {Play} play */
export function reviewButton(play) {
  const { game, mode } = play;
  const isOverPar = isWon(play) && mode.par !== null && countMoves(game.jumps) > mode.par;
  const isMissed = isOverPar || resultOf(play) === "miss" || coachVerdict(play) === "impossible";
  const isOffered = isMissed && game.jumps.length > 0 && !isLesson(mode) && !play.isPutBack;
  return (
    isOffered && button(t("help.review"), () => openScreen("review"), { icon: "stairs", ...SMALL })
  );
}

/** @param {Play} play */
export function helpSuggestions(play) {
  return [verdictView(play), reviewButton(play)];
}

/** @param {Play} play */
function verdictView(play) {
  const [state, pegs] = [coachVerdict(play), bestNow(play)];
  if (!state) return null;
  if (pegs)
    return html`<span class="badge">${icon("flag")}${t("help.bestNowBadge", { pegs })}</span>`;
  const verdict = state === "thinking" ? "undecided" : state;
  const text = state === "thinking" ? t("help.thinking") : verdictBadge(state, play.best);
  return html`<span class="badge ${verdict}">${icon(verdict)}${text}</span>`;
}
