/**
 * Where did I go wrong? It goes back to the first losing jump and tells what followed, in stages:
 * the `mistake`, the position `after` it, the first `trap` if that came later, and a `retry`.
 */

import { html } from "lit-html";
import { say } from "../../app/status.js";
import { gameAfter, legalJump } from "../../game/game.js";
import { questions } from "../../solver/questions.js";
import { keepAsking, stateOf } from "../../solver/service.js";
import { together } from "../../store/store.js";
import { button } from "../../ui/controls.js";
import { sentences } from "../../words/formats.js";
import { t } from "../../words/words.js";
import { goToJump } from "../play/actions.js";
import { gameToWin, isWon, wholeLine, withClosed } from "../play/play.js";
import { changePlay, currentPlay } from "../play/state.js";
import { reviewFound } from "./findings.js";
import { noShortReason, shortReason } from "./reasons.js";
import { search } from "./search.js";

/** @import {Statement} from "../../app/status.js" */
/** @import {BoardModel} from "../../board/model.js" */
/** @import {Finding, Play} from "../play/play.js" */

/** How many jumps are on the board at the first stage. @param {Finding} finding */
const placeOf = ({ asked, last_won, first_lost }) =>
  first_lost === null ? asked : (last_won ?? asked);

export async function findMistake() {
  const game = gameToWin(currentPlay());
  if (game.jumps.length === 0) return say(t("help.review.noJumps"));
  if (isWon(currentPlay())) return say(t("help.review.won"));
  changePlay({ isReviewed: true });
  const review = await search("review", questions.review(game));
  if (!review) return;
  const { last_won, first_lost, better } = review;
  const finding = { asked: game.jumps.length, last_won, first_lost, better };
  show(finding, "mistake", placeOf(finding));
}

/** @param {Finding} finding @param {string} stage @param {number} jumps */
function show(finding, stage, jumps) {
  const { solution } = currentPlay();
  together(() => {
    goToJump(jumps);
    const told = { stage, jumps };
    changePlay({ ...withClosed(currentPlay(), solution), finding: { ...finding, told } });
    say("");
  });
}

/** Null unless the board is at a position that the finding is about. @param {Play} play */
export function shownStage({ finding, game, solution }) {
  if (!finding || solution) return null;
  if (finding.told?.jumps === game.jumps.length) return finding.told.stage;
  return placeOf(finding) === game.jumps.length ? "mistake" : null;
}

/** What the story needs to know. There is none unless the losing jump is known. @param {Play} play */
function storyOf(play) {
  const { finding } = play;
  if (!finding || !shownStage(play) || finding.first_lost === null) return null;
  const { asked, first_lost: lost, last_won: won } = finding;
  if (won !== lost - 1) return null;
  const line = gameToWin({ ...play, game: wholeLine(play) });
  const [before, after, end] = [won, lost, asked].map((count) => gameAfter(line, count));
  const wanted = { judge: questions.judge(before), explain: questions.explain(after) };
  const explained = stateOf(wanted.explain);
  const reason = shortReason(explained.value);
  const isExplained = reason !== null || explained.status === "done";
  const search = isExplained && !reason && asked > lost ? questions.firstTrap(end) : null;
  const later = search && stateOf(search);
  const trap = later?.status === "done" ? shortReason(later.value) : null;
  const verdicts = Object.values(stateOf(wanted.judge).value?.judge ?? { open: "undecided" });
  const winning = verdicts.filter((verdict) => verdict === "reachable").length;
  return {
    finding,
    won,
    lost,
    questions: [...Object.values(wanted), ...(search ? [search] : [])],
    count: verdicts.includes("undecided") ? null : { winning, jumps: verdicts.length },
    after: reason ?? (isExplained && explained.value ? noShortReason(explained.value) : null),
    trap: trap && { ...trap, jumps: Math.max(later?.value?.played ?? asked, lost) },
    isPending: !isExplained || later?.status === "running",
  };
}

export const startStory = () => keepAsking("story", () => storyOf(currentPlay())?.questions ?? []);

/** @param {Play} play @returns {Statement | null} */
export function findingStatus(play) {
  const [stage, story, { finding }] = [shownStage(play), storyOf(play), play];
  if (!stage || !finding) return null;
  const count = story?.count && t("help.story.count", story.count);
  const found = reviewFound(finding, gameAfter(wholeLine(play), finding.asked), play.best);
  if (!story || stage === "mistake")
    return { ...found, text: sentences(found.text, count), isLasting: true };
  if (stage === "retry") return { text: sentences(t("help.story.retry"), count) };
  const shown = stage === "trap" ? story.trap : story.after;
  const number = play.game.jumps.length;
  const lead =
    stage === "trap" ? t("help.story.trap", { number }) : t("help.story.after", { number });
  return { text: sentences(lead, shown?.text ?? t("help.thinking")), isLasting: true };
}

/** @param {Play} play @returns {Pick<BoardModel, "mistake" | "suggested" | "marks">} */
export function findingMarks(play) {
  const [stage, story] = [shownStage(play), storyOf(play)];
  if (stage === "after" || stage === "trap") return { marks: story?.[stage]?.marks };
  if (stage !== "mistake" || play.finding?.first_lost === null) return {};
  const mistake = story ? legalJump(play.game, play.redo[0]) : undefined;
  return { mistake, suggested: legalJump(play.game, play.finding?.better) };
}

/** Null if no story is being told. @param {Play} play */
export function storyControlsView(play) {
  const [stage, story] = [shownStage(play), storyOf(play)];
  if (!story || stage === "retry") return null;
  const { finding, won, lost, trap, isPending } = story;
  const to = (/** @type {string} */ next, /** @type {number} */ jumps) => () =>
    show(finding, next, jumps);
  const retry = { label: t("help.story.tryAgain"), run: to("retry", won) };
  const onward = {
    mistake: { label: t("help.story.why"), run: to("after", lost) },
    after: trap ? { label: t("help.story.later"), run: to("trap", trap.jumps) } : retry,
  };
  const { label, run } = stage === "mistake" || stage === "after" ? onward[stage] : retry;
  const back = stage === "trap" ? to("after", lost) : to("mistake", won);
  return html`<div class="solution-controls">
    ${button(t("help.stepBack"), back, { icon: "back", look: "icon-only", disabled: stage === "mistake" })}
    ${button(label, run, { look: "primary next", disabled: stage === "after" && isPending })}
    ${button(t("app.close"), retry.run, { icon: "close", look: "icon-only quiet" })}
  </div>`;
}
