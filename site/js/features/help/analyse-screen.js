/** Analyse: the enthusiast's questions about the position on view. */

import { html, nothing } from "lit-html";
import { frame } from "../../app/frame.js";
import { closeScreen, openScreen } from "../../app/navigation.js";
import { keepJumpsWhole } from "../../app/status-view.js";
import { boardView } from "../../board/element.js";
import { picture } from "../../board/picture.js";
import { surveyKey, surveyMarks } from "../../board/survey.js";
import { finishHoles, isOver, jumpTexts, legalJumps } from "../../game/game.js";
import { finishGame, questions } from "../../solver/questions.js";
import { stateOf } from "../../solver/service.js";
import { currentVerdict, knownVerdict } from "../../solver/verdicts.js";
import { button } from "../../ui/controls.js";
import { number } from "../../words/formats.js";
import { goalLabel } from "../../words/game.js";
import { t } from "../../words/words.js";
import { markHelped } from "../play/credit.js";
import { isWon, resultOf, shownGame } from "../play/play.js";
import { currentPlay } from "../play/state.js";
import { settings } from "../settings/settings.js";
import { jumpVerdicts } from "./coach.js";
import { fewestFound } from "./findings.js";
import { findMistake } from "./review.js";
import { baseOf, findFewestMoves } from "./solution.js";

/** @import {Game} from "../../game/game.js" */

const SMALL = { look: "small" };

function enter() {
  if (!resultOf(currentPlay())) markHelped();
}

/** Counting can be long, so the fewest moves are sought once it has ended, unless they are known. */
function wanted() {
  const game = shownGame(currentPlay());
  const count = questions.count(game);
  const isKnown = game.jumps.length === 0 && stateOf(questions.check(game)).value?.precomputed;
  const isCounted =
    (isKnown || stateOf(count).status === "done") && currentVerdict(game) === "reachable";
  const fewest = isCounted ? [questions.solveFewest(game)] : [];
  return [questions.check(game), questions.finishes(game), count, questions.judge(game), ...fewest];
}

function status() {
  const game = shownGame(currentPlay());
  const verdict = currentVerdict(game);
  const isOpen = verdict === "undecided" && stateOf(questions.check(game)).status === "running";
  return isOpen ? t("help.thinking") : t(`help.verdict.${verdict}`);
}

/** @param {string} title @param {boolean} isBusy @param {unknown} answer */
function finding(title, isBusy, answer) {
  return html`<section class="finding" aria-busy=${isBusy}>
    <h2>${title}${isBusy ? html`<span class="spinner"></span>` : nothing}</h2>${answer}
  </section>`;
}

/** @param {Game} game */
function jumpsView(game) {
  const verdicts = jumpVerdicts(game);
  /** @param {string} verdict */
  const all = (verdict) => legalJumps(game).filter(({ text }) => verdicts[text] === verdict);
  const lists = ["reachable", "impossible", "undecided"].map((verdict) => {
    const jumps = jumpTexts(all(verdict)).join(", ");
    return jumps
      ? html`<p>${keepJumpsWhole(t(`analyse.jumps.${verdict}`, { jumps }))}</p>`
      : nothing;
  });
  const arrows = picture(game, { safe: all("reachable"), losing: all("impossible") });
  const answer = html`<figure class="map">${arrows}<figcaption>${lists}</figcaption></figure>`;
  const isBusy = stateOf(questions.judge(game)).status === "running";
  return isOver(game) ? nothing : finding(t("analyse.safe"), isBusy, answer);
}

/** @param {Game} game */
function countView(game) {
  const { status: progress, value } = stateOf(questions.count(game));
  const solutions = value?.solutions ?? null;
  const open = progress === "done" ? t("analyse.notCounted") : t("analyse.counting");
  if (progress === "interrupted") return nothing;
  const answer =
    solutions === null
      ? html`<p>${open}</p>`
      : html`<p class="figure">${number(BigInt(solutions))}</p>
        ${value?.precomputed ? html`<p class="note">${t("help.precomputed")}</p>` : nothing}`;
  return finding(t("analyse.count"), progress === "running", answer);
}

/** @param {Game} game */
function fewestView(game) {
  if (currentVerdict(game) !== "reachable" || isWon({ game, best: null })) return nothing;
  const { status: progress, value } = stateOf(questions.solveFewest(game));
  const text = value?.verdict === "reachable" && fewestFound(value, game, true);
  const isBase = baseOf(currentPlay()).jumps.length === game.jumps.length;
  const show = isBase && button(t("help.fewestMoves"), onMainScreen(findFewestMoves), SMALL);
  const answer = html`${text ? html`<p>${text}</p>` : nothing}${show || nothing}`;
  return finding(t("analyse.fewest"), progress === "running", answer);
}

/** @param {() => unknown} action */
const onMainScreen = (action) => () => {
  closeScreen();
  action();
};

function view() {
  const play = currentPlay();
  const game = shownGame(play);
  const { board, pegs, goal } = game;
  const survey = Object.fromEntries(
    board.names.map((hole) => [hole, knownVerdict(finishGame(game, hole))]),
  );
  const marks = surveyMarks(survey, (verdict) => t(`analyse.finish.${verdict}`));
  const key = surveyKey(survey, (verdict, holes) => t(`analyse.holes.${verdict}`, { holes }));
  const isLost = currentVerdict(baseOf(play)) === "impossible";
  const suggestions = [
    isLost && button(t("help.why"), () => openScreen("why"), SMALL),
    play.game.jumps.length > 0 && button(t("help.findMistake"), onMainScreen(findMistake), SMALL),
  ];
  const isSurveying = stateOf(questions.finishes(game)).status === "running";
  const content = html`<p class="note">${goalLabel(game)}</p>
    <div class="buttons">${suggestions.map((button) => button || nothing)}</div>
    ${finding(t("analyse.finishes"), isSurveying, key)}${jumpsView(game)}
    ${countView(game)}${fewestView(game)}`;
  const model = { board, pegs, goal: finishHoles(goal), marks, holeNames: settings().holeNames };
  const title = t("analyse.title");
  return frame({ title, board: boardView(model), content });
}

export const screen = { enter, view, status, questions: wanted };
