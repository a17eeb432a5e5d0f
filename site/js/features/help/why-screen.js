/** Why the goal is impossible, shown on the board where the proof has a picture. */

import { html, nothing } from "lit-html";
import { frame } from "../../app/frame.js";
import { closeScreen, goBack } from "../../app/navigation.js";
import { boardView } from "../../board/element.js";
import { finishHoles } from "../../game/game.js";
import { questions } from "../../solver/questions.js";
import { stateOf } from "../../solver/service.js";
import { currentVerdict } from "../../solver/verdicts.js";
import { button } from "../../ui/controls.js";
import { goalLabel } from "../../words/game.js";
import { t } from "../../words/words.js";
import { gameToWin } from "../play/play.js";
import { currentPlay } from "../play/state.js";
import { explain } from "./proofs.js";
import { noShortReason, shortReason } from "./reasons.js";
import { findMistake } from "./review.js";
import { baseOf } from "./solution.js";

/** @import {Game} from "../../game/game.js" */

/** The start's best, if even that is out of reach, and otherwise the goal itself. */
function lostGame() {
  const game = baseOf(currentPlay());
  const toWin = gameToWin({ game, best: currentPlay().best });
  return currentVerdict(toWin) === "impossible" ? toWin : game;
}

/** These proofs are as short as any trap. @param {Game} game */
function hasShortProof(game) {
  const proof = stateOf(questions.check(game)).value?.proof;
  return ["stuck", "count"].includes(proof?.kind ?? "") || !!proof?.values.colours;
}

function wanted() {
  const game = lostGame();
  const isLost = stateOf(questions.check(game)).value?.verdict === "impossible";
  return [
    questions.check(game),
    ...(isLost && !hasShortProof(game) ? [questions.explain(game)] : []),
  ];
}

/** The plainest that there is: a trap, a proof with a picture, or the pegs that are left behind.
 * @param {Game} game @returns {import("./proofs.js").Explanation | null} */
function reason(game) {
  const proof = stateOf(questions.check(game)).value?.proof;
  if (proof && hasShortProof(game)) return explain(proof, game.board);
  const { status: progress, value } = stateOf(questions.explain(game));
  const short = shortReason(value);
  if (!proof || !value || (!short && progress !== "done")) return null;
  if (!short && proof.kind === "pagoda") return explain(proof, game.board);
  const { text, marks } = short ?? noShortReason(value);
  return { paragraphs: [text], marks };
}

function status() {
  const game = lostGame();
  const { status: progress, value } = stateOf(questions.check(game));
  if (progress === "done" && value && (value.verdict !== "impossible" || reason(game))) {
    return t(`help.proved.${value.verdict}`);
  }
  return wanted().some((each) => stateOf(each).status === "running") ? t("help.fetchingProof") : "";
}

function review() {
  closeScreen();
  findMistake();
}

function view() {
  const game = lostGame();
  const { board, pegs, goal } = game;
  const { paragraphs, marks, counts } = reason(game) ?? { paragraphs: [] };
  const content = html`${counts}${paragraphs.map((text) => html`<p class="reason">${text}</p>`)}
    <p class="note">${goalLabel(game)}</p>
    <div class="buttons">
      ${button(t("help.understood"), goBack, { look: "primary" })}
      ${game.jumps.length > 0 ? button(t("help.findMistake"), review) : nothing}
    </div>`;
  const shown = boardView({ board, pegs, goal: finishHoles(goal), marks });
  return frame({ title: t("help.whyTitle"), board: shown, content });
}

export const screen = { view, status, questions: wanted };
