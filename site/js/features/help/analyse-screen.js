/** Analyse: questions about the position on view, of which the board answers one at a time. */

import { html, nothing } from "lit-html";
import { frame } from "../../app/frame.js";
import { closeScreen, setParams } from "../../app/navigation.js";
import { boardView } from "../../board/element.js";
import { surveyMarks } from "../../board/survey.js";
import { finishHoles, isOver, legalJumps } from "../../game/game.js";
import { finishGame, questions } from "../../solver/questions.js";
import { stateOf } from "../../solver/service.js";
import { currentVerdict, knownVerdict } from "../../solver/verdicts.js";
import { button, choice } from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";
import { number } from "../../words/formats.js";
import { goalLabel } from "../../words/game.js";
import { list, t } from "../../words/words.js";
import { markHelped } from "../play/credit.js";
import { isWon, resultOf, shownGame } from "../play/play.js";
import { currentPlay } from "../play/state.js";
import { settings } from "../settings/settings.js";
import { jumpVerdicts } from "./coach.js";
import { fewestFound } from "./findings.js";
import { explain } from "./proofs.js";
import { baseOf, findFewestMoves } from "./solution.js";

/** @import {BoardModel} from "../../board/model.js" */
/** @import {Game, Verdict} from "../../game/game.js" */
/** @typedef {{topic?: string, jump?: string}} Params The chosen question, and the jump that was tapped. */
/** @typedef {{words: unknown, drawn: Partial<BoardModel>}} Shown An answer, and what it puts on the board. */

const SMALL = { look: "small" };
/** @type {Record<Verdict, string>} */
const ARROWS = { reachable: "suggested", impossible: "mistake", undecided: "slip" };
/** @type {Record<string, (game: Game, params: Params) => Shown>} */
const ANSWERS = { jumps: safeJumps, why: whyLost, finishes };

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

/** @param {Game} game @param {Params} params @returns {Shown} */
function safeJumps(game, params) {
  const [verdicts, legal] = [jumpVerdicts(game), legalJumps(game)];
  const groups = /** @type {Verdict[]} */ (Object.keys(ARROWS)).map((verdict) => {
    const buttons = legal
      .filter(({ text }) => verdicts[text] === verdict)
      .map(({ text }) =>
        button(text, () => setParams({ jump: text }), {
          ...SMALL,
          isPressed: text === params.jump,
        }),
      );
    if (buttons.length === 0) return nothing;
    const label = t(`analyse.jumps.${verdict}`);
    return html`<div class="buttons tight" role="group" aria-label=${label}>
      <b class="verdict ${verdict}">${icon(verdict)}${label}</b>${buttons}
    </div>`;
  });
  const isBusy = stateOf(questions.judge(game)).status === "running";
  const tapped = legal.find(({ text }) => text === params.jump);
  return {
    words: finding(t("analyse.tapJump"), isBusy, groups),
    drawn: { holeNames: true, ...(tapped && { [ARROWS[verdicts[tapped.text]]]: tapped }) },
  };
}

/** @param {Game} game @returns {Shown} */
function whyLost(game) {
  const { status: progress, value } = stateOf(questions.check(game));
  const isBusy = progress === "running";
  // The loss may be known from an earlier position, with no proof for this one.
  const proof = value?.proof ?? { kind: "search", values: {} };
  const { paragraphs, marks, counts } = explain(proof, game.board);
  const answer = html`${counts}${paragraphs.map((text) => html`<p>${text}</p>`)}`;
  return { words: finding(t("analyse.why"), isBusy, isBusy ? nothing : answer), drawn: { marks } };
}

/** @param {Game} game @returns {Shown} */
function finishes(game) {
  const open = game.board.names
    .map((hole) => /** @type {const} */ ([hole, knownVerdict(finishGame(game, hole))]))
    .filter(([, verdict]) => verdict !== "impossible");
  const holes = open.filter(([, verdict]) => verdict === "reachable").map(([hole]) => hole);
  const texts = [
    open.length === 0 && t("analyse.holes.none"),
    holes.length > 0 && t("analyse.holes.ticked", { holes: list(holes, "or") }),
    holes.length < open.length && t("analyse.holes.notKnown"),
  ];
  const isBusy = stateOf(questions.finishes(game)).status === "running";
  const answer = texts.map((text) => (text ? html`<p>${text}</p>` : nothing));
  const marks = surveyMarks(Object.fromEntries(open), (verdict) => t(`analyse.finish.${verdict}`));
  return {
    words: finding(t("analyse.finishes"), isBusy, answer),
    drawn: { marks, holeNames: true },
  };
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
  const play = currentPlay();
  const isBase = !play.solution?.back && baseOf(play).jumps.length === game.jumps.length;
  const show = isBase && button(t("help.fewestMoves"), showFewest, SMALL);
  const answer = html`${text ? html`<p>${text}</p>` : nothing}${show || nothing}`;
  return finding(t("analyse.fewest"), progress === "running", answer);
}

function showFewest() {
  closeScreen();
  findFewestMoves();
}

/** @param {Params} params */
function view(params) {
  const game = shownGame(currentPlay());
  const { board, pegs, goal } = game;
  const isLost = currentVerdict(game) === "impossible";
  const topics = [...(isLost ? ["why"] : isOver(game) ? [] : ["jumps"]), "finishes"];
  const topic = topics.find((each) => each === params.topic) ?? topics[0];
  const names = Object.fromEntries(topics.map((each) => [each, t(`analyse.topic.${each}`)]));
  const chooser = choice(t("analyse.topics"), names, topic, (topic) => setParams({ topic }));
  const { words, drawn } = ANSWERS[topic](game, params);
  const content = html`<div class="topics">${topics.length > 1 ? chooser : nothing}</div>
    ${words}${isLost ? nothing : [countView(game), fewestView(game)]}
    <p class="note">${goalLabel(game)}</p>`;
  const model = { board, pegs, goal: finishHoles(goal), holeNames: settings().holeNames, ...drawn };
  return frame({ title: t("analyse.title"), board: boardView(model), content });
}

export const screen = { enter, view, status, questions: wanted };
