/** The editor's second tab: choose what to play for, seeing where the last peg can end. */

import { html, nothing } from "lit-html";
import { finishHoles, goalSize, newGame, ONE_PEG } from "../../game/game.js";
import { toLink } from "../../game/link.js";
import { finishGame, questions } from "../../solver/questions.js";
import { knownVerdict } from "../../solver/verdicts.js";
import { button, choice } from "../../ui/controls.js";
import { t } from "../../words/words.js";
import { isSearching } from "./controls.js";
import { revise } from "./draft.js";
import { keyOf, marksOf } from "./survey-view.js";

/** @import {Game, Goal} from "../../game/game.js" */
/** @import {Draft, Tab} from "./draft.js" */
/** @typedef {"hole" | "anywhere" | "pegs" | "pattern"} Kind */

/** @type {Kind[]} */
const KINDS = ["hole", "anywhere", "pegs", "pattern"];

/** @param {Draft} draft @param {Game} game @returns {Kind} */
function kindOf({ kind }, { goal }) {
  if (kind) return kind;
  if ("finish" in goal) return goal.finish.length === 1 ? "hole" : "pattern";
  return goal.pegs === 1 ? "anywhere" : "pegs";
}

/** What to do, while the goal still lacks its holes. @param {Draft} draft @param {Game} game */
export function goalPrompt({ kind, tab }, { goal }) {
  if (tab !== "goal" || "finish" in goal) return "";
  if (kind === "pattern") return t("boards.goal.tapPattern");
  return kind === "hole" ? t("boards.goal.tapFinish") : "";
}

/** @param {Draft} draft @param {Game} game */
export const surveyQuestions = (draft, game) =>
  draft.tab === "goal" && kindOf(draft, game) === "hole" ? [questions.finishes(game)] : [];

/** @param {Game} game @param {Goal} goal @param {Kind} kind */
const setGoal = ({ board, start }, goal, kind) =>
  revise({ link: toLink(newGame(board, start, goal)), kind });

/** A goal that still lacks its holes is held as one peg anywhere. @param {string[]} finish */
const goalOn = (finish) => (finish.length > 0 ? { finish } : ONE_PEG);

/** @param {Game} game */
function mostView(game) {
  const pegs = goalSize(game.goal);
  /** @param {string} label @param {number} to @param {boolean} disabled */
  const stepper = (label, to, disabled) =>
    button(label, () => setGoal(game, { pegs: to }, "pegs"), { disabled });
  return html`<div class="stepper">
    ${stepper(t("boards.goal.fewer"), pegs - 1, pegs <= 1)}
    <b>${t("boards.goal.most", { pegs })}</b>
    ${stepper(t("boards.goal.more"), pegs + 1, pegs >= game.start.size - 1)}
  </div>`;
}

/** @param {Draft} draft @param {Game} game @returns {Tab} */
export function goalTab(draft, game) {
  const { board, start } = game;
  const [kind, finish, asked] = [
    kindOf(draft, game),
    finishHoles(game.goal),
    surveyQuestions(draft, game),
  ];
  const surveyed = asked.length > 0 ? board.names : [];
  const survey = Object.fromEntries(
    surveyed.map((hole) => [hole, knownVerdict(finishGame(game, hole))]),
  );
  const isBusy = isSearching(...asked);
  /** @param {string} hole */
  const onPick = (hole) => {
    const toggled = board.names.filter((each) => finish.includes(each) !== (each === hole));
    if (kind === "pattern") setGoal(game, goalOn(toggled), kind);
    else setGoal(game, { finish: [hole] }, "hole");
  };
  const goals = {
    hole: goalOn(finish.slice(0, 1)),
    pattern: goalOn(finish),
    anywhere: ONE_PEG,
    pegs: start.size > 2 ? { pegs: 2 } : ONE_PEG,
  };
  const kinds = Object.fromEntries(KINDS.map((each) => [each, t(`boards.goal.kind.${each}`)]));
  const controls = html`<div class="goal-choices">
    ${choice(t("boards.goal.legend"), kinds, kind, (to) => setGoal(game, goals[to], to))}
    ${kind === "pegs" ? mostView(game) : nothing}${asked.length > 0 ? keyOf(survey, isBusy) : nothing}
  </div>`;
  const pegs = kind === "hole" || kind === "pattern" ? new Set(finish) : start;
  return { model: { board, pegs, goal: finish, marks: marksOf(survey, isBusy), onPick }, controls };
}
