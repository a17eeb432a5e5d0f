/** Six puzzles of one grade to print for a class, and their answers on a second page. */

import { html } from "lit-html";
import { frame } from "../../app/frame.js";
import { setParams } from "../../app/navigation.js";
import { picture } from "../../board/picture.js";
import { finishHoles, playJumps, startsMove } from "../../game/game.js";
import { button, choice } from "../../ui/controls.js";
import { labels } from "../../words/formats.js";
import { t } from "../../words/words.js";
import { GRADES, SPARES } from "./spares.js";

const PUZZLES = 6;

/** A move is written as the path of its peg, so that the moves can be counted against par.
 * @param {import("../../game/game.js").Game} game */
function movesView({ jumps }) {
  const paths = jumps.map(({ text, landing }, index) =>
    startsMove(jumps, index) ? ` ${text}` : `-${landing}`,
  );
  const moves = paths.join("").trim().split(" ");
  return moves.map((move, at) => html`<span>${move}${at < moves.length - 1 ? "," : ""}</span> `);
}

/** @param {{grade?: string, sheet?: number}} params */
function view({ grade = GRADES[0], sheet = 0 }) {
  const all = SPARES.filter((each) => each.grade === grade);
  const number = (sheet % Math.floor(all.length / PUZZLES)) + 1;
  const puzzles = all.slice((number - 1) * PUZZLES, number * PUZZLES);
  const grades = Object.fromEntries(GRADES.map((each) => [each, t(`puzzles.grade.${each}`)]));
  const tasks = puzzles.map(({ game, par }, index) => {
    const values = { number: index + 1, hole: finishHoles(game.goal)[0], par };
    return html`<li>${picture(game, { holeNames: true })}${t("puzzles.worksheet.task", values)}</li>`;
  });
  const answers = puzzles.map(
    ({ game, line }) => html`<li>${movesView(playJumps(game, line))}</li>`,
  );
  const title = labels(t("app.product"), grades[grade], t("puzzles.worksheet.sheet", { number }));
  const content = html`<div class="narrow unprinted">
      ${choice(t("puzzles.worksheet.grade"), grades, grade, (to) => setParams({ grade: to }))}
      <div class="buttons">
        ${button(t("help.print"), () => print(), { icon: "print", look: "primary" })}
        ${button(t("puzzles.worksheet.others"), () => setParams({ sheet: sheet + 1 }))}
      </div>
    </div>
    <section class="diagrams worksheet">
      <h2>${title}</h2>
      <p>${t("play.howToPlay")} ${t("puzzles.worksheet.rule")} ${t("puzzles.aboutPar")}</p>
      <ol>${tasks}</ol>
    </section>
    <section class="answers">
      <h2>${labels(title, t("puzzles.worksheet.answers"))}</h2>
      <ol>${answers}</ol>
    </section>`;
  return frame({ title: t("puzzles.worksheet.title"), content });
}

export const screen = { view };
