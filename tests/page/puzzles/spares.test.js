import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { begin, restart } from "../../../site/js/features/play/actions.js";
import { markHelped } from "../../../site/js/features/play/credit.js";
import { registerModes } from "../../../site/js/features/play/modes.js";
import { resultOf } from "../../../site/js/features/play/play.js";
import { records } from "../../../site/js/features/play/records.js";
import { currentPlay } from "../../../site/js/features/play/state.js";
import { modes } from "../../../site/js/features/puzzles/modes.js";
import { screen } from "../../../site/js/features/puzzles/puzzles-screen.js";
import {
  gradeBelow,
  SPARES,
  spareOf,
  suitedGrade,
} from "../../../site/js/features/puzzles/spares.js";
import { legalJumps } from "../../../site/js/game/game.js";
import { ENGLISH } from "../games.js";
import { play, played, sitDown } from "../play/setup.js";

let now = Date.now();
Date.now = () => ++now;
registerModes({ ...modes, ungraded: { family: "puzzle" } });
screen.enter({});
beforeEach(() => sitDown());

function open(grade = suitedGrade()) {
  const spare = spareOf(grade, currentPlay().game);
  begin(spare.game, { mode: { kind: "endless", grade, par: spare.par } });
  return spare;
}

function lose() {
  while (!resultOf(currentPlay())) play(legalJumps(currentPlay().game).at(-1).text);
  assert.equal(resultOf(currentPlay()), "miss");
}

function becomeExpert() {
  for (let round = 0; round < 3; round++) play(...open("expert").line);
  assert.equal(suitedGrade(), "expert");
}

test("one more puzzle follows recent wins, and is never one with three stars", () => {
  const grades = [];
  for (let round = 0; round < 4; round++) {
    const spare = open();
    grades.push(spare.grade);
    play(...spare.line);
    assert.notEqual(spareOf(spare.grade, ENGLISH), spare);
  }
  assert.deepEqual(grades.slice(0, 3), ["easy", "easy", "medium"]);
  for (const [id, record] of records.entries()) {
    records.put(id, { ...record, unaided: null, helped: record.unaided });
  }
  assert.equal(suitedGrade(), "easy");
});

test("straight losses lead down through every grade", () => {
  becomeExpert();
  const grades = [];
  for (let round = 0; round < 8; round++) {
    grades.push(open().grade);
    lose();
  }
  assert.deepEqual([...new Set(grades)], ["expert", "hard", "medium", "easy"]);
});

test("giving up counts as losing, by Restart or by help that leads to no win", () => {
  becomeExpert();
  play(open("expert").line[0]);
  restart();
  assert.equal(suitedGrade(), "expert");
  open("expert");
  markHelped();
  assert.equal(suitedGrade(), "hard");
});

test("a lost hard puzzle does not raise the grade, nor a won easy one lower it", () => {
  for (let round = 0; round < 3; round++) {
    open("expert");
    lose();
  }
  assert.equal(suitedGrade(), "easy");
  sitDown();
  becomeExpert();
  play(...open("easy").line);
  assert.equal(suitedGrade(), "expert");
});

test("puzzles with no grade play no part", () => {
  becomeExpert();
  for (const [at, { game }] of SPARES.slice(-3).entries()) {
    begin(game, { mode: { kind: "ungraded", id: `${at}` } });
    lose();
  }
  assert.equal(suitedGrade(), "expert");
});

test("an easier puzzle is one grade below the lost one", () => {
  assert.deepEqual(["master", "expert", "medium"].map(gradeBelow), ["expert", "hard", "easy"]);
});

test("One more goes on with a half-played puzzle, and not with a lost one", () => {
  const [first] = open("hard").line;
  play(first);
  begin(ENGLISH);
  screen.enter({ after: "" });
  assert.equal(played(), first);
  lose();
  screen.enter({ after: "" });
  assert.deepEqual([played(), currentPlay().mode.grade], ["", "easy"]);
});
