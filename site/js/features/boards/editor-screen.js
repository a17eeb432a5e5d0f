/** The one editor: any pegs, goal and shape, with the verdict as it is tapped in. */

import { html, nothing } from "lit-html";
import { frame } from "../../app/frame.js";
import { params, setParams } from "../../app/navigation.js";
import { say } from "../../app/status.js";
import { boardView } from "../../board/element.js";
import { picture } from "../../board/picture.js";
import { isOver, newGame } from "../../game/game.js";
import { boardNameIn } from "../../game/given-names.js";
import { toLink } from "../../game/link.js";
import { CLASSICS, namedGame } from "../../game/named-boards.js";
import { solver } from "../../solver/client.js";
import { questions } from "../../solver/questions.js";
import { stateOf } from "../../solver/service.js";
import { button, choice } from "../../ui/controls.js";
import { labels, sentences } from "../../words/formats.js";
import { boardTitle, goalLabel } from "../../words/game.js";
import { t } from "../../words/words.js";
import { openPutBack } from "../help/put-back.js";
import { solve } from "../help/solution.js";
import { begin } from "../play/actions.js";
import { isLesson } from "../play/modes.js";
import { FREE, shownGame } from "../play/play.js";
import { currentPlay } from "../play/state.js";
import { turningOf } from "../play/turning.js";
import { settings } from "../settings/settings.js";
import { boardChooser } from "./controls.js";
import {
  beginDraft,
  boardCodeOf,
  boardQuestions,
  gameOf,
  keepDraft,
  leaveWith,
  playDraft,
  revise,
  takeUnfinished,
} from "./draft.js";
import { BLANK, holesOf } from "./drawing.js";
import { goalPrompt, goalTab, surveyQuestions } from "./goal-tab.js";
import { keptBoards } from "./kept-boards.js";
import { pegsTab, picksHole, withPegs } from "./pegs-tab.js";
import { drawingIn, shapeStatus, shapeTab } from "./shape-tab.js";
import { hasOneVacancy, usualGame } from "./starts.js";
import { flawOf, gameToMend, verdictOn, verdictQuestions } from "./verdict.js";

/** @import {Game} from "../../game/game.js" */
/** @import {Draft} from "./draft.js" */

const TABS = ["pegs", "goal", "shape"];

/** @param {Draft["purpose"]} purpose @param {string | null | undefined} edited */
function openOn(purpose, edited) {
  const link = edited && keptBoards.get(edited)?.link;
  if (link) {
    beginDraft({ purpose, tab: "shape", edited, link, name: boardNameIn(link) });
    return setParams({ drawing: drawingIn(params()) });
  }
  if (purpose === "draw") return beginDraft({ purpose, tab: "shape", drawing: BLANK });
  const play = currentPlay();
  const { board, pegs, goal } = shownGame(play);
  // A lesson's goal is the end of one step, which suits no other position.
  const game = newGame(
    board,
    purpose === "vacancy" ? board.names : pegs,
    isLesson(play.mode) ? usualGame(board).goal : goal,
  );
  beginDraft({ purpose, link: toLink(game), name: play.name });
}

/** @param {Partial<Draft>} draft */
function enter({ tab, purpose = "solve", edited }) {
  if (!tab) openOn(purpose, edited);
  // Its megabytes come while the player is busy tapping.
  if (purpose === "solve") solver.start();
  return keepDraft();
}

/** @param {Draft} draft */
function wanted(draft) {
  if (draft.tab === "shape") return [];
  const game = gameOf(draft);
  return game
    ? [...surveyQuestions(draft, game), ...verdictQuestions(game)]
    : boardQuestions(draft);
}

/** @param {Draft} draft */
function status(draft) {
  if (draft.tab === "shape") return shapeStatus(draft);
  const game = gameOf(draft);
  if (!game) return t("boards.waiting");
  if (draft.tab === "pegs" && picksHole(draft, game)) return t("boards.vacancy.intro");
  const isNew = draft.tab === "pegs" && !draft.isChanged && hasOneVacancy(game);
  return (
    goalPrompt(draft, game) ||
    flawOf(game) ||
    sentences(isNew && t("boards.pegs.copy"), verdictOn(game))
  );
}

/** Only a shape that can be a board leads on to its pegs and goal. @param {Draft["tab"]} tab */
function openTab(tab) {
  if (boardCodeOf(params())) return setParams({ tab });
  say(holesOf(drawingIn(params())).length > 0 ? shapeStatus(params()) : t("boards.draw.noHoles"));
}

/** A board to copy onto comes empty, and one to take a peg from comes full.
 * @param {import("./controls.js").Chosen} chosen */
function changeBoard({ board, name }) {
  const pegs = params().purpose === "vacancy" ? board.names : [];
  revise({ ...withPegs(usualGame(board), pegs), name, kind: null });
}

/** @param {Game} game */
function classicsView(game) {
  const buttons = CLASSICS.map(namedGame).map(({ board }) => {
    const isShown = board === game.board;
    return html`<button type="button" aria-pressed=${isShown} aria-label=${boardTitle(board)} title=${boardTitle(board)}
      @click=${() => isShown || changeBoard({ board, name: "" })}>${picture(newGame(board, board.names))}</button>`;
  });
  return html`<div class="classic-boards" role="group" aria-label=${t("boards.board")}>${buttons}</div>`;
}

/** @param {Game} game */
function putBackButton(game) {
  const mended = gameToMend(game);
  if (!mended) return nothing;
  const { status: progress, value } = stateOf(questions.putBack(mended));
  const { back, jumps = [] } = value ?? {};
  const id = back ? "boards.puttingBackFewer" : "boards.puttingBack";
  const searching = progress === "running" ? html`<p class="note">${t(id)}</p>` : nothing;
  if (!back) return searching;
  const count = { pegs: back.length };
  const label = mended === game ? t("boards.putBack", count) : t("boards.putBackForOne", count);
  const open = () => leaveWith(game, (name) => openPutBack(mended, { back, jumps }, name));
  return [button(label, open, { look: isOver(game) ? "primary" : "accent" }), searching];
}

/** @param {Draft} draft @param {Game} game */
function waysOn(draft, game) {
  const disabled = !!(goalPrompt(draft, game) || flawOf(game));
  const [first, second] = draft.purpose === "solve" ? ["primary", ""] : ["", "primary"];
  const solveIt = () => {
    leaveWith(game, (name) => begin(game, { name }));
    solve();
  };
  const chosen = { board: game.board, name: draft.name };
  return html`<div class="buttons fill">
      ${button(t("home.solve"), solveIt, { look: first, disabled: disabled || isOver(game) })}
      ${button(t("boards.play"), () => playDraft(game), { look: second, disabled })}
    </div>
    ${putBackButton(game)}
    <p class="note">${labels(t("puzzles.pegs", { pegs: game.pegs.size }), !picksHole(draft, game) && goalLabel(game))}</p>
    ${draft.drawing ? nothing : boardChooser(chosen, changeBoard)}`;
}

/** @param {Draft} draft */
function unfinishedView({ unfinished, purpose, isChanged }) {
  if (!unfinished || isChanged) return nothing;
  const text = purpose === "draw" ? t("boards.draw.unfinished") : t("boards.pegs.unfinished");
  return html`<div class="notice">
    <p>${text}</p>${button(t("boards.bringBack"), takeUnfinished, { look: "small" })}
  </div>`;
}

/** @param {Draft} draft */
function view(draft) {
  const game = draft.tab === "shape" ? null : gameOf(draft);
  const tab = game
    ? (draft.tab === "goal" ? goalTab : pegsTab)(draft, game)
    : shapeTab(draft, () => openTab("pegs"));
  const isWaiting = !game && draft.tab !== "shape";
  const turning = game && turningOf(game.board, FREE.kind, true);
  const model = { holeNames: settings().holeNames, ...tab.model, ...turning };
  const tabs = Object.fromEntries(TABS.map((name) => [name, t(`boards.tab.${name}`)]));
  const page = frame({
    title: draft.edited ? t("boards.title.edit") : t(`boards.title.${draft.purpose}`),
    tools: game && !draft.drawing ? classicsView(game) : nothing,
    lead: html`<div class="tabs">${choice(t("boards.tabs"), tabs, draft.tab, openTab)}</div>`,
    board: boardView(isWaiting ? { ...model, onPaint: undefined } : model),
    content: isWaiting
      ? nothing
      : [unfinishedView(draft), tab.controls, game ? waysOn(draft, game) : nothing],
  });
  return { ...page, look: `${page.look} editor` };
}

export const screen = { enter, view, status, questions: wanted };
