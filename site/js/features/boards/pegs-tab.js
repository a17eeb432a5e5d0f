/** The editor's first tab: paint any position. */

import { html } from "lit-html";
import { params } from "../../app/navigation.js";
import { allBut } from "../../game/board.js";
import { finishHoles, newGame } from "../../game/game.js";
import { toLink } from "../../game/link.js";
import { button } from "../../ui/controls.js";
import { t } from "../../words/words.js";
import { undoButton } from "./controls.js";
import { gameOf, paint, playDraft, revise } from "./draft.js";
import { vacancyGame } from "./starts.js";

/** @import {Game} from "../../game/game.js" */
/** @import {Draft, Tab} from "./draft.js" */

/** One tap on the full board then begins the game. @param {Draft} draft @param {Game} game */
export const picksHole = ({ purpose, kind }, { board, pegs }) =>
  purpose === "vacancy" && !kind && pegs.size === board.holes.length;

/** @param {Game} game @param {string[]} pegs */
export const withPegs = ({ board, goal }, pegs) => ({ link: toLink(newGame(board, pegs, goal)) });

/** A stroke crosses several holes between two views, so it reads the draft afresh.
 * @param {string} hole @param {boolean} isFirst */
function paintPeg(hole, isFirst) {
  const game = gameOf(params());
  if (game) paint([...game.pegs], hole, isFirst, (pegs) => withPegs(game, pegs));
}

/** @param {Draft} draft @param {Game} game @returns {Tab} */
export function pegsTab(draft, game) {
  const { board, pegs, goal } = game;
  /** @param {string} label @param {string[]} holes */
  const setter = (label, holes) => button(label, () => revise(withPegs(game, holes)));
  const onPick = (/** @type {string} */ hole) => playDraft(vacancyGame(board, hole));
  // Books and solutions give a start by its hole's name.
  const use = picksHole(draft, game)
    ? { onPick, holeNames: true }
    : { onPaint: paintPeg, goal: finishHoles(goal) };
  const controls = html`<div class="buttons fill tight">
    ${setter(t("boards.clear"), [])}${setter(t("boards.fill"), board.names)}
    ${setter(t("boards.pegs.invert"), allBut(board, pegs))}${undoButton(draft)}
  </div>`;
  return { model: { board, pegs, ...use }, controls };
}
