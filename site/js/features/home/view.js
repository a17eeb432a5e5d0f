/** The main screen, in the order in which it matters: the task, the board, its buttons, and the rest. */

import { html, nothing } from "lit-html";
import { openScreen } from "../../app/navigation.js";
import { alertsView, loadingView, noticesView } from "../../app/notices-view.js";
import { boardView } from "../../board/element.js";
import { dayOf } from "../../game/days.js";
import { button } from "../../ui/controls.js";
import { sentences } from "../../words/formats.js";
import { boardTitle } from "../../words/game.js";
import { t } from "../../words/words.js";
import { coachRemark } from "../help/coach.js";
import { solving } from "../help/fetching.js";
import { help } from "../help/search.js";
import { coachMarks, searchView } from "../help/views.js";
import { makeJumps } from "../play/actions.js";
import { isLesson, rulesOf, titleOf, viewOf } from "../play/modes.js";
import { isWon, resultOf, shownGame } from "../play/play.js";
import { howWon, taskRecord } from "../play/records.js";
import { currentPlay } from "../play/state.js";
import { overview, startNote } from "../play/status.js";
import { boardTools } from "../play/turning.js";
import { gameModel } from "../play/views.js";
import { offerView } from "./arrival.js";
import { linkToCopyView } from "./copy-link.js";
import { endCard } from "./end-card.js";
import { suggestionsView } from "./suggestions.js";
import { taskView } from "./task-view.js";
import { toolsView } from "./tools-view.js";

/** @import {BoardModel} from "../../board/model.js" */
/** @import {Game} from "../../game/game.js" */
/** @import {Play} from "../play/play.js" */

/** @returns {import("../../app/frame.js").Page} */
export function mainView() {
  const play = currentPlay();
  const [{ mode }, late] = [play, solving()];
  const solution = late && play.solution;
  const [game, own] = [shownGame(play), viewOf(play)];
  const stepper = solution ? late.solutionControlsView(solution) : null;
  const card = !solution && resultOf(play) ? endCard(play, own) : null;
  // There is room for one suggestion, and a running race cannot wait.
  const pressing = noticesView({ isPressing: true });
  return {
    title: titleOf(play),
    look: `play ${stepper ? "solving" : isLesson(mode) ? "learning" : ""} ${card ? "finished" : ""}`,
    before: html`<div class="first-screen">
      ${headerView()}${taskView(play, game, own)}
      <div class="stage">${boardView(model(play, game, own.marks))}</div>
      ${stepper ?? [card ? nothing : own.panel, toolsView(play, own.onward)]}
      ${alertsView()}
    </div>${pressing.length > 0 ? pressing : offerView()}${card?.top}`,
    resting: solution ? late.stepStatus(play, solution) : overview(play),
    remark: sentences(coachRemark(play), card?.event),
    after: html`${card?.rest}<div class="side">
      ${solution ? nothing : searchView()}
      ${loadingView()}
      ${solution ? late.solutionView(play, solution, boardTools(play).orientation) : card ? nothing : suggestionsView(play, own.suggestions)}
      ${stepper ? toolsView(play) : nothing}
      ${linkToCopyView()}${noteView(play)}${noticesView()}
    </div>`,
  };
}

const isDailyOpen = () => !howWon(taskRecord("daily", dayOf(Date.now())));

function headerView() {
  const look = "quiet way";
  return html`<header class="bar">
    <h1 tabindex="-1">${t("app.product")}</h1>
    ${button(t("home.learn"), () => openScreen("lessons"), { icon: "lesson", look })}
    ${button(t("puzzles.title"), () => openScreen("puzzles"), { icon: "puzzle", look })}
    ${button(t("home.daily"), () => openScreen("calendar", { opensToday: true }), { icon: "calendar", look: isDailyOpen() ? `${look} marked` : look })}
    ${button(t("home.boards"), () => openScreen("boards"), { icon: "boards", look })}
    ${button(t("home.menu"), () => openScreen("menu"), { icon: "menu", look })}
  </header>`;
}

/** @param {string} text */
function jump(text) {
  const play = currentPlay();
  if (!rulesOf(play.mode).intercept?.(play, text)) makeJumps(text);
}

/** @param {Play} play @param {Game} game @param {Partial<BoardModel>} [own] The mode's marks.
 * @returns {BoardModel} */
function model(play, game, own) {
  const plain = gameModel(game, ({ text }) => jump(text));
  const marks = { ...coachMarks(play), ...solving()?.helpMarks(play, game) };
  return {
    ...plain,
    ...marks,
    ...boardTools(play),
    label: t("board.named", { name: boardTitle(game.board, play.name) }),
    gameId: play.id,
    isWon: !play.solution && isWon(play),
    ...own,
    suggested: marks.suggested ?? own?.suggested,
    holeNames: plain.holeNames || play.solution !== null || own?.holeNames,
  };
}

/** @param {Play} play */
function noteView(play) {
  const note = !play.solution && !help.get().suggested && startNote(play);
  return note ? html`<p class="note">${note}</p>` : nothing;
}
