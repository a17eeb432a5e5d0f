import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { startCoach } from "../../../site/js/features/help/coach.js";
import { continueFromHere } from "../../../site/js/features/help/solution.js";
import { stepTo } from "../../../site/js/features/help/steps.js";
import { begin, redo, restart, undo } from "../../../site/js/features/play/actions.js";
import { markHelped } from "../../../site/js/features/play/credit.js";
import { openLink } from "../../../site/js/features/play/links.js";
import { registerModes } from "../../../site/js/features/play/modes.js";
import { howWon, recordOf, records } from "../../../site/js/features/play/records.js";
import { changePlay, currentPlay } from "../../../site/js/features/play/state.js";
import { overview } from "../../../site/js/features/play/status.js";
import { changeSettings, savedSettings } from "../../../site/js/features/settings/settings.js";
import { newGame, playJumps } from "../../../site/js/game/game.js";
import { toLink } from "../../../site/js/game/link.js";
import { ENGLISH, TRIANGLE, TRIANGLE_WIN } from "../games.js";
import { heard, play, sitDown } from "./setup.js";

const PUZZLE = newGame(ENGLISH.board, ["b4", "c4"], { pegs: 1 });
const DAILY = { mode: { kind: "daily", id: "2027-01-01", par: 1 } };

const clock = { now: 0 };
Date.now = () => ++clock.now;
const at = (time) => Object.assign(clock, { now: new Date(time).getTime() });
const how = () => howWon(recordOf(currentPlay()));

function openSolution() {
  markHelped();
  changePlay({ solution: { jumps: TRIANGLE_WIN, from: 0, step: 0, source: "solver" } });
}

registerModes({ daily: { family: "puzzle" } });
beforeEach(() => at("2027-01-01T12:00"));

test("help with a puzzle counts after a restart, until the day is over", () => {
  sitDown(PUZZLE, DAILY);
  markHelped();
  restart();
  play("b4-d4");
  assert.equal(how(), "helped");
  at("2027-01-02T08:00");
  restart();
  play("b4-d4");
  assert.equal(how(), "unaided");
});

test("a free game that is restarted after help is unaided", () => {
  sitDown(PUZZLE);
  markHelped();
  restart();
  play("b4-d4");
  assert.equal(how(), "unaided");
});

for (const [time, day] of [
  ["2027-01-02T00:10", "2027-01-01"],
  ["2027-01-02T09:00", "2027-01-02"],
]) {
  test(`a puzzle that is begun before midnight and won at ${time} counts for ${day}`, () => {
    at("2027-01-01T23:55");
    sitDown();
    begin(PUZZLE, DAILY);
    at(time);
    play("b4-d4");
    assert.equal(recordOf(currentPlay()).wonOn, day);
  });
}

test("a solution that was stepped through and continued sets no record", () => {
  for (const steps of [TRIANGLE_WIN.length, TRIANGLE_WIN.length - 1]) {
    sitDown(TRIANGLE);
    openSolution();
    stepTo(steps);
    continueFromHere();
    play(...TRIANGLE_WIN.slice(steps));
    assert.match(heard(), /^Solved!.*sets no record/);
    assert.equal(records.values().size, 0);
  }
});

test("a solution that is followed by hand is a helped win", () => {
  sitDown(TRIANGLE);
  openSolution();
  play(...TRIANGLE_WIN);
  assert.equal(how(), "helped");
});

test("a friend's finished game is not won by making its last jump again", () => {
  sitDown();
  openLink(toLink(playJumps(TRIANGLE, TRIANGLE_WIN)));
  undo();
  redo();
  undo();
  play(TRIANGLE_WIN.at(-1));
  assert.equal(records.values().size, 0);
});

for (const [par, isHelped, headline] of [
  [1, false, "Perfect!"],
  [1, true, "Solved!"],
  [0, false, "Solved!"],
]) {
  test(`a win in one move at par ${par}, helped ${isHelped}, is headed ${headline}`, () => {
    sitDown(PUZZLE, { mode: { ...DAILY.mode, par } });
    if (isHelped) markHelped();
    play("b4-d4");
    assert.ok(heard().startsWith(headline), heard());
  });
}

test("help just before midnight counts against a try that would count for that day", () => {
  at("2027-01-01T23:55");
  sitDown();
  begin(PUZZLE, DAILY);
  markHelped();
  at("2027-01-02T00:01");
  restart();
  play("b4-d4");
  assert.deepEqual([how(), recordOf(currentPlay()).wonOn], ["helped", "2027-01-01"]);
});

test("a friend's position is not called the player's game", () => {
  sitDown();
  openLink(toLink(playJumps(TRIANGLE, TRIANGLE_WIN.slice(0, 2))));
  assert.match(overview(currentPlay()).text, /^This game already has 2 jumps/);
});

test("the coach's marks at a puzzle's start are help, and so is a solution seen on a later day", () => {
  savedSettings.open();
  startCoach();
  sitDown(PUZZLE, DAILY);
  changeSettings({ coach: true });
  changeSettings({ coach: false });
  play("b4-d4");
  assert.equal(how(), "helped");
  sitDown(PUZZLE, DAILY);
  changePlay({ solution: { jumps: ["b4-d4"], from: 0, step: 0, source: "solver" } });
  at("2027-01-05T12:00");
  changePlay({ milliseconds: 1 });
  restart();
  play("b4-d4");
  assert.equal(how(), "helped");
});
