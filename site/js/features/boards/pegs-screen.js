/** Set pegs: put any position on a board. */

import { html, nothing } from "lit-html";
import { frame } from "../../app/frame.js";
import { params } from "../../app/navigation.js";
import { boardView } from "../../board/element.js";
import { allBut } from "../../game/board.js";
import { finishHoles, isOver, newGame } from "../../game/game.js";
import { button } from "../../ui/controls.js";
import { sentences } from "../../words/formats.js";
import { goalLabel } from "../../words/game.js";
import { t } from "../../words/words.js";
import { isLesson } from "../play/modes.js";
import { shownGame } from "../play/play.js";
import { currentPlay } from "../play/state.js";
import { settings } from "../settings/settings.js";
import { boardChooser, undoButton, unfinishedView, waitingFrame } from "./controls.js";
import {
  beginDraft,
  boardQuestions,
  gameOf,
  keepDraft,
  newDraft,
  paint,
  partsFor,
  playDraft,
  revise,
  stepBack,
  stepOn,
} from "./draft.js";
import { isWonAtStart, usualGame } from "./starts.js";

/** @import {Game} from "../../game/game.js" */
/** @import {Draft} from "./draft.js" */

/** @param {Partial<Draft>} draft */
function enter({ editor }) {
  if (!editor) {
    const play = currentPlay();
    const { board, pegs, goal } = shownGame(play);
    // A lesson's goal is the end of one step, which suits no other position.
    const game = newGame(board, pegs, isLesson(play.mode) ? usualGame(board).goal : goal);
    beginDraft(newDraft("pegs", { ...partsFor(game), name: play.name }));
  }
  return keepDraft();
}

/** @param {Draft} draft */
function status(draft) {
  const game = gameOf(draft);
  if (!game) return t("boards.waiting");
  const intro = draft.editor === "pegs" ? t("boards.pegs.copy") : t("boards.pegs.intro");
  return sentences(
    draft.past.length === 0 && intro,
    t("boards.pegs.count", { pegs: game.pegs.size }),
    game.pegs.size > 0 && isOver(game) && t("boards.pegs.noJump"),
    isWonAtStart(game) && t("boards.goal.alreadyMet"),
  );
}

/** @param {Game} game @param {string[]} pegs */
const withPegs = ({ board, goal }, pegs) => partsFor(newGame(board, pegs, goal));

/** A stroke crosses several holes between two views, so it reads the draft afresh.
 * @param {string} hole @param {boolean} isFirst */
function paintPeg(hole, isFirst) {
  const game = gameOf(params());
  if (game) paint([...game.pegs], hole, isFirst, (pegs) => withPegs(game, pegs));
}

/** @param {Draft} draft */
function view(draft) {
  const [game, title] = [gameOf(draft), t("boards.title.pegs")];
  if (!game) return waitingFrame(title, draft);
  const { board, pegs, goal } = game;
  const { holeNames } = settings();
  const model = { board, pegs, goal: finishHoles(goal), holeNames, onPaint: paintPeg };
  /** @param {string} label @param {string[]} holes */
  const setter = (label, holes) => button(label, () => revise(withPegs(game, holes)));
  const chooser = boardChooser({ board, name: draft.name }, (to) =>
    revise({ ...partsFor(usualGame(to.board)), name: to.name }),
  );
  const isDrawn = draft.editor === "draw";
  const content = html`${unfinishedView(draft)}
    <div class="buttons fill tight">
      ${undoButton(draft)}${setter(t("boards.fill"), board.names)}${setter(t("boards.clear"), [])}
      ${setter(t("boards.pegs.invert"), allBut(board, pegs))}
    </div>
    <div class="buttons fill">
      ${button(t("boards.pegs.chooseGoal"), () => stepOn("goal", partsFor(game)))}
      ${button(t("boards.play"), () => playDraft(game), { look: "primary", disabled: isWonAtStart(game) })}
    </div>
    ${isDrawn ? nothing : chooser}
    <p class="note">${t("boards.pegs.goal", { goal: goalLabel(game) })}</p>`;
  return frame({ title, board: boardView(model), content, back: isDrawn ? stepBack : undefined });
}

export const screen = { enter, view, status, questions: boardQuestions, onEscape: stepBack };
