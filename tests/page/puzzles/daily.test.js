import assert from "node:assert/strict";
import { test } from "node:test";
import { nothing } from "lit-html";
import { begin, restart } from "../../../site/js/features/play/actions.js";
import { openLink, registerLinkTags } from "../../../site/js/features/play/links.js";
import { registerModes } from "../../../site/js/features/play/modes.js";
import { recordOf, records, taskRecord } from "../../../site/js/features/play/records.js";
import { currentPlay } from "../../../site/js/features/play/state.js";
import { COURSE, FIGURES, nextInCourse } from "../../../site/js/features/puzzles/catalogue.js";
import { firstMonth } from "../../../site/js/features/puzzles/daily.js";
import { streaks, weeksOf } from "../../../site/js/features/puzzles/days.js";
import { confirmDailies, linkTags, puzzleLink } from "../../../site/js/features/puzzles/links.js";
import { modes, puzzleTitle } from "../../../site/js/features/puzzles/modes.js";
import {
  openPuzzle,
  resumePuzzle,
  wonPuzzleOf,
} from "../../../site/js/features/puzzles/opening.js";
import { progressView } from "../../../site/js/features/puzzles/progress.js";
import { resultText } from "../../../site/js/features/puzzles/share.js";
import { SPARES } from "../../../site/js/features/puzzles/spares.js";
import { starsOf } from "../../../site/js/features/puzzles/stars.js";
import { dayAfter, isDay } from "../../../site/js/game/days.js";
import { gameToData, legalJumps } from "../../../site/js/game/game.js";
import { toLink } from "../../../site/js/game/link.js";
import { hasMessage } from "../../../site/js/words/words.js";
import { ENGLISH, fixture } from "../games.js";
import { play, played, sitDown } from "../play/setup.js";
import { requests, settle, textOf } from "../stage.js";

const [TWO_HOPS] = COURSE;
const win = (day, wonOn = day) => ({ mode: { id: day }, wonOn });
const earned = (stars) => stars.filter(([, isEarned]) => isEarned).map(([name]) => name);

registerModes(modes);
registerLinkTags(linkTags);
confirmDailies();

function winTwoHops() {
  play("d7-d5", "d5-d3");
}

test("a streak runs over a month's end, and lives until a whole day is missed", () => {
  const wins = ["2028-02-28", "2028-02-29", "2028-03-01"].map((day) => win(day));
  const current = [0, 1, 2].map((days) => streaks(wins, dayAfter("2028-03-01", days)).current);
  assert.deepEqual([current, streaks(wins, "2029-01-01").longest], [[3, 3, 0], 3]);
});

test("a day that was won later mends no streak, and a release's win without a time counts", () => {
  const wins = [win("2027-01-01", null), win("2027-01-02"), win("2027-01-03", "2027-01-04")];
  assert.deepEqual(streaks([...wins, win("2027-01-04")], "2027-01-04"), { current: 1, longest: 2 });
});

test("a month is laid out in whole weeks, from Monday or from Sunday", () => {
  const weeks = weeksOf("2026-11", 1);
  assert.deepEqual(weeksOf("2026-11", 7)[0][0], "2026-11-01");
  assert.deepEqual([weeks.length, weeks[0][6], weeks[5][0]], [6, "2026-11-01", "2026-11-30"]);
  assert.deepEqual(["2026-02-30", "2026-13-01", "today"].filter(isDay), []);
});

test("stars are for winning, for no help and for par, and none is offered for an unknown par", () => {
  const best = (moves) => ({ won: true, moves });
  assert.deepEqual(earned(starsOf({ unaided: null, helped: best(6) }, 5)), ["won"]);
  assert.deepEqual(earned(starsOf({ unaided: null, helped: best(5) }, 5)), ["won"]);
  assert.deepEqual(earned(starsOf({ unaided: best(6), helped: best(5) }, 5)), ["won", "unaided"]);
  assert.deepEqual(earned(starsOf({ unaided: best(5) }, 5)), ["won", "unaided", "par"]);
  assert.deepEqual(earned(starsOf({ unaided: { won: false, moves: 4 } }, 5)), []);
  assert.equal(starsOf({ unaided: best(5) }, null).length, 2);
});

test("every fixed puzzle has a title and a grade in words", () => {
  for (const { id, grade } of [...FIGURES, ...COURSE]) {
    assert.ok(puzzleTitle(id) && hasMessage(`puzzles.grade.${grade}`), id);
  }
});

test("a shared result names no jump, and its link opens the same puzzle unsolved", () => {
  sitDown();
  openPuzzle(TWO_HOPS);
  winTwoHops();
  assert.equal(nextInCourse(), COURSE[1]);
  const won = currentPlay();
  const text = resultText(recordOf(won));
  assert.equal(
    text,
    "Peg Solitaire · Two hops\n🟩 First try · No help\n★★★ · 1 move · par 1\nCan you do it?",
  );
  sitDown();
  openLink(puzzleLink(won));
  assert.deepEqual([currentPlay().mode, played()], [won.mode, ""]);
  assert.equal(legalJumps(currentPlay().game).length, 1);
});

test("a link's daily puzzle gets its par from the wheel, even after it is won", async () => {
  sitDown();
  openLink(toLink(TWO_HOPS.game, { d: "2026-01-05" }));
  winTwoHops();
  requests[0].answer({ game: gameToData(TWO_HOPS.game), par: 1, grade: "easy" });
  await settle();
  assert.deepEqual(earned(starsOf(taskRecord("daily", "2026-01-05"))), ["won", "unaided", "par"]);
});

test("a link whose tag does not fit its game is a free game", async () => {
  for (const fields of [{ z: "cross" }, { d: "2999-01-01" }, { d: "2026-01-06" }]) {
    sitDown();
    openLink(toLink(TWO_HOPS.game, fields));
    requests[0]?.answer({ game: gameToData(ENGLISH), par: 18 });
    await settle();
    assert.equal(currentPlay().mode.kind, "free");
  }
});

test("shared stars and moves tell of the same win, also after a longer replay", () => {
  sitDown();
  openPuzzle(FIGURES[0]);
  play("d3-b3", "d5-d3", "e3-c3", "b3-d3", "d2-d4");
  const record = taskRecord("figure", "cross");
  records.put("figure.cross", { ...record, unaided: { ...record.unaided, moves: 4 } });
  assert.match(resultText(recordOf(currentPlay())), /★★★ · 4 moves/);
});

test("a puzzle that was only looked at is opened again, and not made or saved anew", () => {
  sitDown();
  openPuzzle(TWO_HOPS);
  const { id } = currentPlay();
  begin(ENGLISH);
  assert.ok(resumePuzzle("course", TWO_HOPS.id));
  assert.equal(currentPlay().id, id);
  winTwoHops();
  assert.ok(!resumePuzzle("course", TWO_HOPS.id));
});

test("tomorrow's puzzle, won today, is in the current streak", () => {
  assert.deepEqual(streaks([win("2027-01-02", "2027-01-01")], "2027-01-01"), {
    current: 1,
    longest: 1,
  });
});

test("the puzzle links of earlier releases open their puzzles", () => {
  for (const { link, kind, id } of fixture("puzzle-links-1.json")) {
    sitDown();
    openLink(link);
    assert.deepEqual([currentPlay().mode.kind, currentPlay().mode.id], [kind, id]);
  }
});

test("a shared result does not join one win's stars with another's", () => {
  sitDown();
  openPuzzle(FIGURES[0]);
  play("d3-b3", "d5-d3", "e3-c3", "b3-d3", "d2-d4");
  const record = taskRecord("figure", "cross");
  const [unaided, helped] = [6, 5].map((moves) => ({ ...record.unaided, moves }));
  records.put("figure.cross", { ...record, unaided, helped });
  assert.match(resultText(recordOf(currentPlay())), /★★☆ · 6 moves/);
});

test("a shared result counts the tries that were lost or given up", () => {
  sitDown();
  openPuzzle(FIGURES[0]);
  play("d3-d1");
  restart();
  play("d3-b3", "d5-d3", "e3-c3", "b3-d3", "d2-d4");
  assert.match(resultText(recordOf(currentPlay())), /🟥🟩 2 tries · No help/);
});

test("a shared spare puzzle arrives with its grade and its par", () => {
  const { game, grade, par } = SPARES[0];
  sitDown();
  openLink(puzzleLink({ game, mode: { kind: "endless", id: "", grade, par } }));
  assert.deepEqual(currentPlay().mode, { kind: "endless", id: "", grade, par });
});

test("a date that a flight over the date line has skipped ends no streak, and a missed one does", () => {
  const at = (day, time, minutesWest) => ({ ...win(day), wonAt: Date.parse(time), minutesWest });
  const losAngeles = at("2027-01-05", "2027-01-05T20:00-08:00", 480);
  const current = (...wins) => streaks(wins, "2027-01-07", wins.at(-1)).current;
  assert.equal(current(losAngeles, at("2027-01-07", "2027-01-07T21:00+11:00", -660)), 2);
  assert.equal(current(losAngeles, at("2027-01-07", "2027-01-07T00:10-08:00", 480)), 1);
  const zoneless = { ...losAngeles, minutesWest: undefined };
  assert.equal(current(zoneless, at("2027-01-07", "2027-01-07T07:00+11:00")), 2);
  const landed = { wonAt: Date.parse("2027-01-07T07:00+11:00"), minutesWest: -660 };
  assert.equal(streaks([losAngeles], "2027-01-07", landed).current, 1);
});

test("a day that was won with another puzzle than the list's keeps it, with its stars", () => {
  sitDown();
  assert.equal(firstMonth(), "2026-12");
  const day = "2026-10-05";
  begin(TWO_HOPS.game, { mode: { kind: "daily", id: day, par: 1 } });
  winTwoHops();
  assert.deepEqual(
    [firstMonth(), toLink(wonPuzzleOf(day).game)],
    ["2026-10", toLink(TWO_HOPS.game)],
  );
  for (const [game, kind] of [
    [ENGLISH, "free"],
    [TWO_HOPS.game, "daily"],
  ]) {
    openLink(toLink(game, { d: day }));
    assert.deepEqual([toLink(currentPlay().game), currentPlay().mode.kind], [toLink(game), kind]);
  }
  assert.deepEqual(earned(starsOf(taskRecord("daily", day))), ["won", "unaided", "par"]);
});

test("a day's link opens its own position, though another puzzle of that day was begun", () => {
  sitDown();
  begin(FIGURES[0].game, { mode: { kind: "daily", id: "2026-10-06", par: 5 } });
  play("d3-b3");
  openLink(toLink(TWO_HOPS.game, { d: "2026-10-06" }));
  assert.equal(toLink(currentPlay().game), toLink(TWO_HOPS.game));
});

test("the progress page lists only the kinds of puzzle that have been won", () => {
  sitDown();
  assert.equal(progressView(), nothing);
  const { game, par, line } = SPARES[0];
  const winAs = (kind, id) => {
    begin(game, { mode: { kind, id, par } });
    play(...line);
    return textOf(progressView());
  };
  assert.match(winAs("course", TWO_HOPS.id), /The course.*1 of/);
  assert.doesNotMatch(textOf(progressView()), /Daily|Classic/);
  assert.match(winAs("daily", "2020-01-01"), /Days won/);
  assert.doesNotMatch(textOf(progressView()), /in a row/);
});
