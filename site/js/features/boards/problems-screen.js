/** A board's problems: tap a start, and see where the last peg can end and in how few moves. */

import { html, nothing } from "lit-html";
import { frame } from "../../app/frame.js";
import { setParams } from "../../app/navigation.js";
import { boardView } from "../../board/element.js";
import { picture } from "../../board/picture.js";
import { allBut } from "../../game/board.js";
import { newGame } from "../../game/game.js";
import { namedGame } from "../../game/named-boards.js";
import { complementGame, finishGame, questions } from "../../solver/questions.js";
import { stateOf } from "../../solver/service.js";
import { knownVerdict } from "../../solver/verdicts.js";
import { row, rows } from "../../ui/lists.js";
import { labels } from "../../words/formats.js";
import { t } from "../../words/words.js";
import { begin } from "../play/actions.js";
import { problemRecord } from "../play/records.js";
import { wonBadge } from "../play/views.js";
import { boardChooser, chosenBoard, findingOf, isSearching } from "./controls.js";
import { keyOf, marksOf } from "./survey-view.js";

/** @import {Board} from "../../game/board.js" */
/** @import {Game} from "../../game/game.js" */
/** @typedef {{board?: string, name?: string, hole?: string | null}} Params */

const STAR = "★";

/** Reaching the best there is, where the problem is impossible, does not win it. @param {Game} game */
function isWon(game) {
  const record = problemRecord(game);
  return [record?.unaided, record?.helped].some((best) => best?.won && !best.isOnlyBest);
}

/** The board's usual empty hole, if no game on it can end where it began. @param {Board} board */
function firstStart(board) {
  const isBarren = board.names.every(
    (hole) => knownVerdict(complementGame(board, hole)) === "impossible",
  );
  return isBarren && board.name ? allBut(board, namedGame(board.name).start)[0] : null;
}

/** With no start chosen, each hole stands for the problem that starts and ends in it.
 * @param {Params} params */
function chosen(params) {
  const { board, name } = chosenBoard(params);
  const hole = board.names.find((each) => each === params.hole) ?? firstStart(board);
  const start = newGame(board, allBut(board, hole ? [hole] : []));
  const question = hole ? questions.finishes(start) : questions.complements(board);
  const games = board.names.map((each) => ({
    finish: each,
    game: hole ? finishGame(start, each) : complementGame(board, each),
  }));
  const winnable = games.filter(({ game }) => hole && knownVerdict(game) === "reachable");
  return { board, name, hole, start, question, games, winnable, isBusy: isSearching(question) };
}

/** @param {Params} params */
function status(params) {
  const { hole, winnable, games, isBusy } = chosen(params);
  if (!hole) return t("boards.problems.intro");
  const isOpen = games.some(({ game }) => knownVerdict(game) === "undecided");
  if (isOpen && winnable.length === 0) return t(`boards.verdict.${findingOf("undecided", isBusy)}`);
  return t("boards.problems.finishes", { hole, holes: winnable.length });
}

/** @param {Game} game @param {string} finish @param {string | null} hole @param {string} name */
function problemRow(game, finish, hole, name) {
  const best = stateOf(questions.solveFewestQuietly(game)).value;
  const par = best?.fewest_moves_proven ? best.moves : null;
  const known = best && t("boards.problems.bestKnown", { moves: best.moves });
  return row({
    image: picture(newGame(game.board, [finish])),
    title: t("boards.problems.endIn", { hole: finish }),
    detail: labels(
      finish === hole && t("boards.problems.sameHole"),
      par === null ? known : t("game.par", { par }),
    ),
    badge: isWon(game) ? wonBadge(problemRecord(game)) : nothing,
    open: () => begin(game, { name, mode: { kind: "complement", par } }),
  });
}

/** @param {Params} params */
function view(params) {
  const { board, name, hole, start, games, winnable, isBusy } = chosen(params);
  const won = games.filter(({ game }) => isWon(game)).map(({ finish }) => finish);
  const survey = Object.fromEntries(
    games
      .filter(({ finish }) => !won.includes(finish))
      .map(({ finish, game }) => [finish, knownVerdict(game)]),
  );
  const star = { kind: "won", text: STAR, label: t("boards.mark.won") };
  const marks = { ...marksOf(survey, isBusy), ...Object.fromEntries(won.map((at) => [at, star])) };
  // The list calls these holes by name.
  for (const { finish } of winnable) marks[finish] = { text: finish, ...marks[finish] };
  const onPick = (/** @type {string} */ picked) =>
    setParams({ hole: picked === hole ? null : picked });
  const stars = html`<span class="badge won">
    <span aria-hidden="true">${STAR}</span>${t("boards.key.won", { holes: won.length })}
  </span>`;
  const chooser = boardChooser({ board, name }, (to) =>
    setParams({ board: to.board.code, name: to.name, hole: null }),
  );
  const isKnown = winnable.some(
    ({ game }) => stateOf(questions.solveFewestQuietly(game)).value?.precomputed,
  );
  const content = html`${keyOf(survey, isBusy, won.length > 0 ? stars : nothing)}
    ${rows(winnable.map(({ game, finish }) => problemRow(game, finish, hole, name)))}
    ${isKnown ? html`<p class="note">${t("help.precomputed")}</p>` : nothing}${chooser}`;
  const shown = boardView({ board, pegs: start.pegs, marks, onPick });
  return frame({ title: t("boards.title.complement"), board: shown, content });
}

/** @param {Params} params */
function wanted(params) {
  const { question, winnable } = chosen(params);
  return [question, ...winnable.map(({ game }) => questions.solveFewestQuietly(game))];
}

export const screen = { view, status, questions: wanted };
