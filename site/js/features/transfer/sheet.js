/** A game as a sheet of diagrams, one for each jump. */

import { html, nothing } from "lit-html";
import { picture } from "../../board/picture.js";
import { partTitle } from "../../board/teaching.js";
import { countMoves, isGoalMet, ONE_PEG, playJumps, stages } from "../../game/game.js";
import { labels } from "../../words/formats.js";
import { problemLabel, startLabel } from "../../words/game.js";
import { t } from "../../words/words.js";

/** @import {Game} from "../../game/game.js" */

/** Past this many holes, the diagrams of a full row are too small to follow. */
const MOST_HOLES_WHEN_SMALL = 49;

/** @param {Game} game */
const missesGoal = (game) => game.jumps.length > 0 && !isGoalMet(game);

/** The goal is named only over jumps that reach it. @param {Game} game */
export function sheetHeading(game) {
  if (!missesGoal(game)) return problemLabel(game);
  return labels(startLabel(game), t("transfer.sheet.missesGoal", { pegs: game.pegs.size }));
}

/** The diagram of the backward jump that reverses this game's last. @param {Game} game @param {number} index */
function backStep(game, index) {
  const { origin, over, landing, text } = game.jumps[game.jumps.length - 1];
  const jump = { origin: landing, over, landing: origin, text };
  const caption = t("transfer.sheet.backStep", { number: index + 1, origin, over, landing });
  return html`<li>${index === 0 ? html`<b>${t("help.back.heading")}</b>` : nothing}
    ${picture(game, { jump, block: [over] })}<span>${caption}</span></li>`;
}

/** @param {Game} game @param {string} title
 * @param {import("../play/play.js").Solution | null} [solution] Its parts give the sheet a map. */
export function sheetView(game, title, solution) {
  const { from = 0, parts = [], back = [] } = solution ?? {};
  const regions = parts.map(({ region }) => region);
  const blocks = parts.flatMap(({ jumps, block }) => jumps.map(() => block));
  const titles = parts.flatMap((part, index) =>
    part.jumps.map((_, at) => at === 0 && partTitle({ part, number: index + 1 })),
  );
  // Nor is a hole ringed that the jumps do not end in.
  const positions = stages(missesGoal(game) ? { ...game, goal: ONE_PEG } : game);
  const copied = playJumps(positions[0], [...back].reverse());
  const backSteps = stages(copied).slice(1).reverse().map(backStep);
  if (back.length > 0) titles[0] = t("help.back.then");
  const steps = positions.map((stage, index) => {
    const jump = game.jumps[index];
    const caption = jump
      ? t("transfer.sheet.step", { number: back.length + index + 1, jump: jump.text })
      : t("transfer.sheet.end", { pegs: stage.pegs.size });
    const partName = titles[index - from];
    return html`<li>${partName ? html`<b>${partName}</b>` : nothing}
      ${picture(stage, { jump, block: blocks[index - from] })}<span>${caption}</span></li>`;
  });
  const size = { jumps: game.jumps.length, moves: countMoves(game.jumps) };
  const guide = html`<p>${labels(back.length > 0 && t("help.back.size", { pegs: back.length }), t("transfer.sheet.size", size))}</p>
    <p class="note">${t("transfer.sheet.howToRead")}</p>
    ${back.length > 0 ? html`<p class="note">${t("help.back.notPlayed")}</p>` : nothing}
    ${parts.length > 1 ? html`<p class="note">${t("help.map", { parts: parts.length })}</p>` : nothing}`;
  const isLarge = game.board.holes.length > MOST_HOLES_WHEN_SMALL;
  return html`<section class="diagrams ${isLarge ? "large" : titles.length > 0 ? "planned" : ""}">
    <header>
      <div>
        <h2>${title}</h2>
        <p>${sheetHeading({ ...game, start: copied.pegs })}</p>
        ${size.jumps + back.length > 0 ? guide : html`<p class="note unprinted">${t("transfer.sheet.noJumps")}</p>`}
      </div>
      ${picture(copied, { holeNames: true })}
      ${parts.length > 1 ? picture(positions[from], { regions }) : nothing}
    </header>
    ${size.jumps + back.length > 0 ? html`<ol aria-label=${t("transfer.sheet.diagrams")}>${backSteps}${steps}</ol>` : nothing}
  </section>`;
}
