/** The table of a targets match: a column for each round's target, and a row for each player. */

import { html, nothing } from "lit-html";
import { t } from "../../words/words.js";
import { progress, roundTargets, scores } from "./targets.js";
import { playerName } from "./words.js";

/** @import {Targets, Turn} from "./targets.js" */

/** @param {Targets} match */
export function scorecardView(match) {
  const next = progress(match);
  const targets = roundTargets(match);
  const byPlace = scores(match);
  // The order of play is the easier to follow until the places are final.
  const players = next.target === 0 ? byPlace : [...byPlace].sort((a, b) => a.player - b.player);
  const rows = players.map(({ player, turns, scored, pegs, place }) => {
    const cells = targets.map((target) => {
      const isNext = player === next.player && target === next.target;
      const tries = turns.filter((turn) => turn.target === target);
      return html`<td>${cell(tries, isNext)}</td>`;
    });
    const isWinner = next.target === 0 && place === 1 && players.length > 1;
    return html`<tr class=${isWinner ? "winner" : ""}>
      <th scope="row">${playerName(match.players, player)}</th>
      ${cells}<td class="total" data-label=${t("matches.points")}>${scored}</td>
      <td class="total" data-label=${t("matches.pegs")}>${pegs}</td>
    </tr>`;
  });
  return html`<div class="card scorecard">
    <table aria-label=${t("matches.scorecard")}>
      <thead><tr>
        <th scope="col">${t("matches.target")}</th>
        ${targets.map((target) => html`<th scope="col">${target}</th>`)}
        <th scope="col" class="total">${t("matches.points")}</th>
        <th scope="col" class="total">${t("matches.pegs")}</th>
      </tr></thead>
      <tbody>${rows}</tbody>
    </table>
  </div>
  <p class="note">${t("matches.scorecardKey")}</p>`;
}

/** @param {Turn[]} tries @param {boolean} isNext */
function cell(tries, isNext) {
  const last = tries.at(-1);
  if (!last && !isNext) return nothing;
  const look = `${last?.isHit ? "hit" : ""} ${isNext ? "next" : ""}`;
  const outcome = last?.isHit ? t("matches.cell.hit") : t("matches.cell.missed");
  const retries = html`<small aria-hidden="true">×${tries.length}</small>
    <span class="unseen">${t("matches.cell.tries", { tries: tries.length })}</span>`;
  return html`<span class="score ${look}">${last?.pegs}</span>
    <span class="unseen">${last ? outcome : t("matches.cell.next")}</span>
    ${tries.length > 1 ? retries : nothing}`;
}
