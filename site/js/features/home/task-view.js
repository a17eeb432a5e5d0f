/** Above the board: what this game is, how far it has come, and what to do. */

import { html, nothing } from "lit-html";
import { keepJumpsWhole } from "../../app/status-view.js";
import { countMoves } from "../../game/game.js";
import { labels } from "../../words/formats.js";
import { goalLabel } from "../../words/game.js";
import { t } from "../../words/words.js";
import { solving } from "../help/fetching.js";
import { isSetTask, titleOf } from "../play/modes.js";

/** @import {Game} from "../../game/game.js" */
/** @import {Play} from "../play/play.js" */

/** @param {Play} play @param {Game} game On view.
 * @param {import("../play/modes.js").ModeView} view */
export function taskView(play, game, { task, counts }) {
  const par =
    !isSetTask(play.mode) && play.mode.par !== null && t("game.par", { par: play.mode.par });
  const aim = play.aim && t("home.aim", { pegs: play.aim });
  const own = play.solution ? solving()?.solutionTask(play, play.solution) : task;
  const { text, all = [] } = own ?? { text: labels(aim || goalLabel(game), par) };
  return html`<div class="heading">
      <h2>${titleOf(play)}</h2>${counts ?? countsView(play, game)}
    </div>
    <p class="task steady"><span>${keepJumpsWhole(text)}</span>${all.map(
      (each) => html`<span data-room=${each}></span>`,
    )}</p>`;
}

/** A set task counts only what it is scored by. Jumps that are reversed were not played.
 * @param {Play} play @param {Game} game */
function countsView({ mode, solution }, { pegs, jumps }) {
  const moves = [t("home.moves"), countMoves(jumps)];
  const scored = mode.par === null ? [] : [moves, [t("home.par"), mode.par]];
  const all = [[t("home.pegs"), pegs.size], [t("home.jumps"), jumps.length], moves];
  const counts = isSetTask(mode) ? scored : solution?.back ? all.slice(0, 1) : all;
  if (counts.length === 0) return nothing;
  return html`<dl class="counts">
    ${counts.map(([label, count]) => html`<div><dt>${label}</dt> <dd>${count}</dd></div>`)}
  </dl>`;
}
