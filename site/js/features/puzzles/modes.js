/** How each kind of puzzle shows on the main screen. */

import facts from "generated/puzzle-facts";
import { openScreen } from "../../app/navigation.js";
import { isDay } from "../../game/days.js";
import { button } from "../../ui/controls.js";
import { labels, sentences } from "../../words/formats.js";
import { goalLabel } from "../../words/game.js";
import { hasMessage, t } from "../../words/words.js";
import { restart } from "../play/actions.js";
import { creditOf } from "../play/credit.js";
import { isWon, resultOf } from "../play/play.js";
import { hasWonAny, recordOf, taskRecord } from "../play/records.js";
import { dailyFacts, dailyTally, streakWith, today } from "./daily.js";
import { dayInWords } from "./days.js";
import { sharedResult } from "./share.js";
import { namedStarsView, starsOf } from "./stars.js";

/** @import {ModeRules, ModeView} from "../play/modes.js" */
/** @import {Play} from "../play/play.js" */

/** A save may name a puzzle or a grade that this release lacks. @param {string} id */
const ifKnown = (id) => (hasMessage(id) ? t(id) : "");

/** A puzzle that pictures nothing is called after its chapter, as its id is. @param {string} id */
export function puzzleTitle(id) {
  const [, chapter, number] = /^(.+)-(\d+)$/.exec(id) ?? [];
  const title = ifKnown(`puzzles.chapter.${chapter}`);
  return title ? t("puzzles.numbered", { title, number }) : ifKnown(`puzzles.name.${id}`);
}

/** The puzzles' screen has the lists that say what comes next. */
const oneMore = () => ({
  label: t("puzzles.oneMore"),
  run: () => openScreen("puzzles", { after: "" }),
});

/** Empty for a puzzle that has none. @param {Play["mode"]} mode */
export const gradeOf = ({ grade, id }) => grade || (facts[id]?.[0] ?? "");

/** @param {Play} play */
function easierButton(play) {
  const below = gradeOf(play.mode);
  if (resultOf(play) !== "miss" || !below) return null;
  const open = () => openScreen("puzzles", { after: "", below });
  return button(below === "easy" ? t("puzzles.oneMore") : t("puzzles.easier"), open, {
    look: "small",
  });
}

/** @param {Play} play */
function afterWin(play) {
  if (!isWon(play)) return [easierButton(play)];
  return [!creditOf(play) && button(t("puzzles.tryYourself"), restart, { look: "small" })];
}

/** @param {Play} play @returns {ModeView} */
function winnings(play) {
  const record = isWon(play) && creditOf(play) && recordOf(play);
  if (!record) return {};
  const earned = namedStarsView(starsOf(record, play.mode.par));
  return { earned, shared: () => sharedResult(record) };
}

/** Said of the puzzle that was the last of its chapter to be won. @param {Play} play */
function chapterFinished(play) {
  const chapter = facts[play.mode.id]?.[1];
  if (play.mode.kind !== "course" || !isWon(play) || !creditOf(play)) return "";
  const ids = Object.keys(facts).filter((id) => facts[id]?.[1] === chapter);
  const times = ids.map((id) => taskRecord("course", id)?.wonAt ?? Number.NaN);
  const isLast = Math.max(...times) === recordOf(play)?.wonAt;
  return isLast ? t("puzzles.chapterDone", { title: ifKnown(`puzzles.chapter.${chapter}`) }) : "";
}

/** @param {Play} play */
function calendarButton(play) {
  const days = play.mode.id === today() ? dailyTally().current : streakWith(play.mode.id);
  const label = days > 0 ? t("puzzles.streak", { days }) : t("puzzles.calendar");
  const calendar = button(label, () => openScreen("calendar"), { icon: "calendar", look: "small" });
  return (isWon(play) || play.game.jumps.length === 0) && calendar;
}

/** Only someone who has never won is told the rule of the jump. @param {string} own */
const intro = (own) =>
  sentences(own || (hasWonAny() && t("puzzles.aboutPar")), !hasWonAny() && t("play.howToPlay"));

/** @param {Play} play @returns {ModeView} */
function spareView(play) {
  return {
    ...winnings(play),
    intro: intro(""),
    onward: isWon(play) ? oneMore() : null,
    suggestions: afterWin(play),
  };
}

/** @param {Play} play @returns {ModeView} */
function listedView(play) {
  const [{ id }, { label, run }] = [play.mode, oneMore()];
  const chapter = facts[id]?.[1];
  const next = { label: t("puzzles.next"), run: () => openScreen("puzzles", { after: id }) };
  return {
    ...winnings(play),
    event: chapterFinished(play),
    intro: intro(ifKnown(`puzzles.idea.${chapter}`)),
    moral: ifKnown(`puzzles.moral.${chapter}`),
    onward: isWon(play) ? next : null,
    suggestions: [...afterWin(play), isWon(play) && button(label, run, { look: "small" })],
  };
}

/** @param {Play} play @returns {ModeView} */
function dailyView(play) {
  const { mode, game } = play;
  const day = dailyFacts(mode.id);
  const name = day && labels(t("puzzles.number", day), t(`puzzles.kind.${day.kind}`));
  return {
    ...spareView(play),
    task: { text: labels(name, ifKnown(`puzzles.grade.${mode.grade}`), goalLabel(game)) },
    intro: intro(ifKnown(`puzzles.aboutKind.${day?.kind}`)),
    suggestions: [...afterWin(play), calendarButton(play)],
  };
}

/** @param {Play["mode"]} mode */
function dailyTitle({ id }) {
  if (!isDay(id)) return t("puzzles.daily");
  const year = id.slice(0, 4) === today().slice(0, 4) ? undefined : "numeric";
  return t("puzzles.dailyOn", { date: dayInWords(id, { day: "numeric", month: "short", year }) });
}

const family = "puzzle";

/** @type {ModeRules} */
const listed = { family, title: ({ id }) => puzzleTitle(id), view: listedView };

/** @type {Record<string, ModeRules>} */
export const modes = {
  figure: listed,
  course: listed,
  endless: { family, title: ({ grade }) => ifKnown(`puzzles.made.${grade}`), view: spareView },
  daily: { family, title: dailyTitle, view: dailyView },
};
