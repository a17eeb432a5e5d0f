/** Solve and Fewest moves. A solution, once open, stays as it is until the player lets it go. */

import { say } from "../../app/status.js";
import { countMoves, gameAfter, isGoalMet, jumpTexts, playJumps } from "../../game/game.js";
import { gameFromLink, parseLink, toLink } from "../../game/link.js";
import { lookUp } from "../../solver/known.js";
import { questions } from "../../solver/questions.js";
import { stateOf } from "../../solver/service.js";
import { together } from "../../store/store.js";
import { sentences } from "../../words/formats.js";
import { t } from "../../words/words.js";
import { beginLinked, makeJumps } from "../play/actions.js";
import { markHelped } from "../play/credit.js";
import { viewOf } from "../play/modes.js";
import { atJump, closedHere, gameAtStep, newPlay, resultOf, withClosed } from "../play/play.js";
import { changePlay, currentPlay } from "../play/state.js";
import { gameStatus } from "../play/status.js";
import { fewestFound, lineFound } from "./findings.js";
import { endSearch, help, sayIfSettled, searchForLine } from "./search.js";
import { jumpsOnLine, reopenSolution, stepStatus } from "./steps.js";
import { teacher } from "./teacher.js";

/** @import {Game} from "../../game/game.js" */
/** @import {Play, Solution} from "../play/play.js" */
/** @import {Line} from "./teacher.js" */

/** The position that the open solution starts from, or that a new one would. @param {Play} play */
export function baseOf({ game, solution }) {
  return solution ? gameAtStep(game, solution, 0) : game;
}

/** The same, except that a finished game is solved from its start. @param {Play} play */
function startOfLine(play) {
  return !play.solution && resultOf(play) ? gameAfter(play.game, 0) : baseOf(play);
}

/** Lower is better: the goal first, then fewer pegs, then fewer moves in the whole game.
 * @param {Game} end */
function rank(end) {
  return (isGoalMet(end) ? 0 : end.pegs.size) * 1000 + countMoves(end.jumps);
}

/** @param {Play} play @param {string[]} line From the solution's base. */
function isBetter(play, line) {
  const { game, solution } = play;
  if (line.length === 0 || solution?.back) return false;
  return !solution || rank(playJumps(baseOf(play), line)) < rank(gameAtStep(game, solution));
}

/** A line that the solver has found since the player began to follow this one. @param {Play} play */
export function betterLine(play) {
  const base = baseOf(play);
  // A lesson's or a pasted line gives way only to Fewest moves.
  const isSolvers = play.solution?.source === "solver";
  const asked = [
    questions.solveFewest(base),
    questions.solveFewest(base, true),
    ...(isSolvers ? [questions.solve(base)] : []),
  ];
  const lines = asked.map((question) => stateOf(question).value?.jumps ?? []);
  return lines.find((line) => isBetter(play, line)) ?? null;
}

/** @param {Line} line From the solution's base. @param {Solution["source"]} source */
function open({ jumps, parts }, source) {
  const own = jumpTexts(startOfLine(currentPlay()).jumps);
  const from = own.length;
  const solution = { jumps: [...own, ...jumps], from, step: 0, source, ...(parts && { parts }) };
  together(() => {
    help.set({ isPlaying: false, suggested: undefined });
    markHelped();
    changePlay({ solution, closedSolution: null });
  });
}

/** @param {string[]} line */
export function takeBetterLine(line) {
  open({ jumps: line }, "solver");
  say(t("help.betterTaken"));
}

/** @param {Line} line */
function takeLessonLine(line) {
  const lead = finishedNote();
  endSearch();
  open(line, "lesson");
  say(sentences(lead, t("help.found"), t("help.lessonLine")));
}

function finishedNote() {
  const play = currentPlay();
  return !play.solution && !!resultOf(play) && t("help.fromTheStart");
}

/** A lesson's line comes first, so that the page and the printed sheets agree with the lesson.
 * @param {"solve" | "plan"} kind */
async function findTaughtOr(kind) {
  const { game, solution } = currentPlay();
  const fetching = teacher.get().lineFrom(startOfLine(currentPlay()));
  const taught = fetching && (await fetching);
  const now = currentPlay();
  if (now.game !== game || now.solution?.jumps !== solution?.jumps) return;
  if (!taught) findLine(kind, solution);
  else if (now.solution === solution) takeLessonLine(taught);
  else say(offerEasier());
}

/** The player has stepped on meanwhile, so the easier line waits for a tap. */
function offerEasier() {
  help.set({ hasEasier: currentPlay().solution?.jumps });
  return t("help.easierReady");
}

/** A link may bring a line to step through. It gets its parts if it is a lesson's.
 * @type {import("../play/links.js").LinkOpener} */
export function openLinkedSolution({ text, game, fields }) {
  const link = parseLink(text);
  const whole = gameFromLink({ ...link, jumps: link.jumps + fields.s }, game.board);
  /** @type {Solution} */
  const linked = {
    jumps: jumpTexts(whole.jumps),
    from: game.jumps.length,
    step: 0,
    source: "pasted",
  };
  const opened = toLink(game, { s: fields.s });
  beginLinked({ ...newPlay(game), opened, solution: linked, helped: true });
  if (game.jumps.length === 0) adoptPar(whole);
  teacher
    .get()
    .lineFrom(game)
    ?.then((taught) => {
      const { solution } = currentPlay();
      const isSame = `${solution?.jumps.slice(solution.from)}` === `${taught?.jumps}`;
      if (solution && isSame)
        changePlay({ solution: { ...solution, source: "lesson", parts: taught?.parts } });
    });
}

/** A classic problem's line brings its par. @param {Game} line */
async function adoptPar(line) {
  const { id } = currentPlay();
  const { op, args } = questions.solveFewestQuietly(gameAfter(line, 0));
  /** @type {any} */
  const known = await lookUp(op, args)?.catch(() => null);
  const isPar = known?.fewest_moves_proven && known.moves === countMoves(line.jumps);
  if (isPar && currentPlay().id === id)
    changePlay({ mode: { ...currentPlay().mode, par: known.moves } });
}

/** @param {Play} play */
function isFollowed({ solution }) {
  return solution !== null && (solution.step > 0 || help.get().isPlaying);
}

export function solve() {
  const play = currentPlay();
  const { game, solution } = play;
  if (solution && (isGoalMet(gameAtStep(game, solution)) || solution.source !== "solver")) {
    return say(stepStatus(play, solution));
  }
  const closed = closedHere(play);
  const own = game.jumps.length;
  if (closed && own >= closed.from && jumpsOnLine(play, closed) === own) return reopenSolution();
  const taught = !solution && viewOf(resultOf(play) ? atJump(play, 0) : play).line;
  if (taught && taught.length > 0) takeLessonLine({ jumps: taught });
  else if (solution) findLine("solve");
  else findTaughtOr("solve");
}

/** Once a known but unproved line is on view, asking again searches. @param {Game} base */
function fewestQuestion(base) {
  return questions.solveFewest(base, showsUnprovedBest(currentPlay()));
}

/** @param {Play} play */
export function showsUnprovedBest(play) {
  const known = stateOf(questions.solveFewest(baseOf(play))).value;
  return !!known?.precomputed && !known.fewest_moves_proven && !isBetter(play, known.jumps);
}

export const findEasyLine = () => findTaughtOr("plan");
export const findFewestMoves = () => findLine("fewest");

/** @param {"solve" | "plan" | "fewest"} kind @param {Solution | null} [askedAt] As it stood then. */
function findLine(kind, askedAt) {
  const base = startOfLine(currentPlay());
  const lead = finishedNote();
  if (sayIfSettled(base)) return;
  const asked = { solve: questions.solve, plan: questions.plan, fewest: fewestQuestion };
  searchForLine(kind, asked[kind](base), (answer, isFinal) => {
    const play = currentPlay();
    const isOffered = isFollowed(play);
    if (kind === "plan") {
      if (!isFinal || answer.jumps.length === 0) return null;
      if (isOffered && play.solution !== askedAt) return offerEasier();
      open(answer, "plan");
      return sentences(
        lineFound(answer),
        t("help.planFound", { parts: answer.parts?.length ?? 0 }),
      );
    }
    if (!isOffered && isBetter(play, answer.jumps)) open(answer, "solver");
    if (isOffered && !isFinal) return null;
    const found = kind === "fewest" ? fewestFound(answer, base, isFinal) : lineFound(answer);
    return sentences(lead, found);
  });
}

/** Pegs that the player has put back stay there when their solution is closed. @param {Play} play */
function withPegsPutBack(play) {
  const { back, step = 0 } = play.solution ?? {};
  const isUnplayed = `${jumpTexts(play.game.jumps).reverse()}` === `${back}`;
  return back && step >= back.length && isUnplayed
    ? { ...atJump(play, 0), redo: [], given: [] }
    : play;
}

export function closeSolution() {
  if (!currentPlay().solution) return;
  together(() => {
    endSearch();
    changePlay(withClosed(withPegsPutBack(currentPlay()), currentPlay().solution));
    const [play, lead] = [currentPlay(), t("help.closed")];
    say(resultOf(play) ? gameStatus(play, { lead }) : lead);
  });
}

/** Make the steps shown part of the player's game, and put the rest away. */
export function continueFromHere() {
  makeJumps();
  endSearch();
  changePlay({ solution: null });
}
