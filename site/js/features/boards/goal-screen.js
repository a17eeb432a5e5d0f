/** Start and goal: choose the empty hole and what to play for, seeing which finishes are possible. */

import { html, nothing } from "lit-html";
import { frame } from "../../app/frame.js";
import { setParams } from "../../app/navigation.js";
import { boardView } from "../../board/element.js";
import { allBut } from "../../game/board.js";
import { finishHoles, gameAfter, goalSize, newGame, ONE_PEG } from "../../game/game.js";
import { finishGame, questions } from "../../solver/questions.js";
import { knownVerdict } from "../../solver/verdicts.js";
import { button, choice } from "../../ui/controls.js";
import { sentences } from "../../words/formats.js";
import { goalLabel, startLabel } from "../../words/game.js";
import { t } from "../../words/words.js";
import { currentPlay } from "../play/state.js";
import { settings } from "../settings/settings.js";
import { boardChooser, findingOf, isSearching, undoButton, waitingFrame } from "./controls.js";
import {
  boardQuestions,
  gameOf,
  keepDraft,
  newDraft,
  partsFor,
  playDraft,
  revise,
  stepBack,
} from "./draft.js";
import { hasOneVacancy, isWonAtStart, usualGame } from "./starts.js";
import { keyOf, marksOf } from "./survey-view.js";

/** @import {Game, Goal} from "../../game/game.js" */
/** @typedef {"hole" | "anywhere" | "pegs" | "pattern"} Kind */
/** @typedef {"start" | "goal"} Target What a tap on the board chooses. */
/** @typedef {import("./draft.js").Draft & {kind?: Kind | null, target?: Target | null}} Params */
/** @typedef {ReturnType<typeof choicesIn>} Choices */

/** @type {Kind[]} */
const KINDS = ["hole", "anywhere", "pegs", "pattern"];

/** @param {Partial<Params>} params */
function enter({ editor }) {
  const { game, name } = currentPlay();
  if (!editor) setParams(newDraft("goal", { ...partsFor(gameAfter(game, 0)), name }));
  return keepDraft();
}

/** @param {Goal} goal @returns {Kind} */
function kindOf(goal) {
  if ("finish" in goal) return goal.finish.length === 1 ? "hole" : "pattern";
  return goal.pegs === 1 ? "anywhere" : "pegs";
}

/** @param {Kind} kind */
const needsHoles = (kind) => kind === "hole" || kind === "pattern";

/** @param {Params} params @param {Game} game */
function choicesIn(params, game) {
  const kind = params.kind ?? kindOf(game.goal);
  const finish = finishHoles(game.goal);
  // A position that was set peg by peg is too much work to lose to one tap.
  const canMoveStart = params.editor === "goal" && hasOneVacancy(game);
  const target = canMoveStart ? (params.target ?? "start") : "goal";
  const showsFinish = target === "goal" && needsHoles(kind);
  const isWhole = !needsHoles(kind) || finish.length > 0;
  const showsSurvey = showsFinish && kind === "hole";
  return { game, kind, finish, canMoveStart, target, showsFinish, showsSurvey, isWhole };
}

/** The newest question runs first, so the chosen goal's comes last. @param {Choices} choices */
function searches({ game, isWhole, showsSurvey }) {
  const isOpen = isWhole && knownVerdict(game) === "undecided";
  return [
    ...(showsSurvey ? [questions.finishes(game)] : []),
    ...(isOpen ? [questions.checkQuietly(game)] : []),
  ];
}

/** @param {Params} params */
function wanted(params) {
  const game = gameOf(params);
  return game ? searches(choicesIn(params, game)) : boardQuestions(params);
}

/** @param {Params} params */
function status(params) {
  const game = gameOf(params);
  if (!game) return t("boards.waiting");
  const choices = choicesIn(params, game);
  const { kind, finish, isWhole, target } = choices;
  const prompt = kind === "pattern" ? t("boards.goal.tapPattern") : t("boards.goal.tapFinish");
  if (!isWhole) return target === "goal" ? prompt : t("boards.goal.needsFinish");
  if (isWonAtStart(game)) return t("boards.goal.alreadyMet");
  const finding = findingOf(knownVerdict(game), isSearching(...searches(choices)));
  const goal = kind === "hole" ? t("boards.goal.onHole", { hole: finish[0] }) : goalLabel(game);
  return {
    spoken: t("boards.goal.chosen", { start: startLabel(game), goal }),
    text: sentences(
      t(`boards.verdict.${finding}`),
      target === "start" && t("boards.goal.tapStart"),
    ),
  };
}

/** @param {Game} game @param {Goal} goal */
const withGoal = ({ board, start }, goal) => partsFor(newGame(board, start, goal));

/** A goal that still lacks its holes is held as one peg anywhere. @param {string[]} finish */
const goalOn = (finish) => (finish.length > 0 ? { finish } : ONE_PEG);

/** @param {Choices} choices @param {string} hole */
function pick({ game, kind, finish, target }, hole) {
  const { board, goal } = game;
  if (target === "start") return revise(partsFor(newGame(board, allBut(board, [hole]), goal)));
  if (kind !== "pattern") return revise({ ...withGoal(game, { finish: [hole] }), kind: "hole" });
  const toggled = board.names.filter((each) => finish.includes(each) !== (each === hole));
  revise({ ...withGoal(game, goalOn(toggled)), kind });
}

/** @param {Choices} choices @param {Kind} kind */
function chooseKind({ game, finish }, kind) {
  const goals = {
    hole: goalOn(finish.slice(0, 1)),
    pattern: goalOn(finish),
    anywhere: ONE_PEG,
    pegs: game.start.size > 2 ? { pegs: 2 } : ONE_PEG,
  };
  revise({ ...withGoal(game, goals[kind]), kind, target: needsHoles(kind) ? "goal" : "start" });
}

/** @param {Game} game */
function mostView(game) {
  const pegs = goalSize(game.goal);
  /** @param {string} label @param {number} to @param {boolean} disabled */
  const stepper = (label, to, disabled) =>
    button(label, () => revise({ ...withGoal(game, { pegs: to }), kind: "pegs" }), { disabled });
  return html`<div class="stepper">
    ${stepper(t("boards.goal.fewer"), pegs - 1, pegs <= 1)}
    <b>${t("boards.goal.most", { pegs })}</b>
    ${stepper(t("boards.goal.more"), pegs + 1, pegs >= game.start.size - 1)}
  </div>`;
}

/** @param {Choices} choices */
function choicesView(choices) {
  const { game, kind, target, canMoveStart } = choices;
  const kinds = Object.fromEntries(KINDS.map((each) => [each, t(`boards.goal.kind.${each}`)]));
  const targets = { start: t("boards.goal.emptyHole"), goal: t("boards.goal.finish") };
  const targetView = choice(t("boards.goal.target"), targets, target, (to) =>
    setParams({ target: to }),
  );
  return html`<div class="goal-choices">
    ${choice(t("boards.goal.legend"), kinds, kind, (to) => chooseKind(choices, to))}
    ${kind === "pegs" ? mostView(game) : nothing}
    ${canMoveStart && needsHoles(kind) ? targetView : nothing}
  </div>`;
}

/** @param {Params} params */
function view(params) {
  const [game, title] = [gameOf(params), t("boards.title.goal")];
  if (!game) return waitingFrame(title, params);
  const choices = choicesIn(params, game);
  const { board } = game;
  const { finish, showsFinish, showsSurvey, isWhole } = choices;
  const surveyed = showsSurvey ? board.names : [];
  const survey = Object.fromEntries(
    surveyed.map((hole) => [hole, knownVerdict(finishGame(game, hole))]),
  );
  const isBusy = isSearching(questions.finishes(game));
  const model = {
    board,
    pegs: showsFinish ? new Set(finish) : game.start,
    goal: finish,
    marks: marksOf(survey, isBusy),
    holeNames: settings().holeNames,
    onPick: (/** @type {string} */ hole) => pick(choices, hole),
  };
  const canPlay = isWhole && !isWonAtStart(game);
  const isFirstStep = params.editor === "goal";
  const chooser = boardChooser({ board, name: params.name }, (to) =>
    revise({ ...partsFor(usualGame(to.board)), name: to.name, kind: null, target: null }),
  );
  const content = html`${showsSurvey ? keyOf(survey, isBusy) : nothing}${choicesView(choices)}
    <div class="buttons fill">
      ${undoButton(params)}
      ${button(t("boards.play"), () => playDraft(game), { look: "primary", disabled: !canPlay })}
    </div>
    ${isFirstStep ? chooser : nothing}`;
  const back = isFirstStep ? undefined : stepBack;
  return frame({ title, board: boardView(model), content, back });
}

export const screen = { enter, view, status, questions: wanted, onEscape: stepBack };
