import assert from "node:assert/strict";
import { test } from "node:test";
import { restart } from "../../../site/js/features/play/actions.js";
import { registerModes } from "../../../site/js/features/play/modes.js";
import {
  howWon,
  problemRecord,
  records,
  taskRecord,
} from "../../../site/js/features/play/records.js";
import { changePlay, currentPlay, playState } from "../../../site/js/features/play/state.js";
import { overview } from "../../../site/js/features/play/status.js";
import { newGame } from "../../../site/js/game/game.js";
import { DEAD_END, ENGLISH, TRIANGLE, TRIANGLE_LOSS, TRIANGLE_WIN } from "../games.js";
import { heard, play, sitDown, time } from "./setup.js";

registerModes({ course: { family: "puzzle" }, lesson: { family: "lesson" } });

const english = (pegs, goal) => newGame(ENGLISH.board, pegs.split(" "), goal);
const CENTRE = { finish: ["d4"] };

for (const [pegs, goal, jump, words] of [
  ["b4 c4", CENTRE, "b4-d4", /^Perfect!.*right in the centre/],
  ["b4 c4", { pegs: 1 }, "b4-d4", /^Solved!/],
  ["b4 c4", CENTRE, "c4-a4", /^So close!.*One peg is left, but not in the centre\.$/],
  ["b4 c4", { finish: ["a4"] }, "b4-d4", /^So close!.*not where it should be/],
  ["b4 c4 c1 e7", { pegs: 1 }, "b4-d4", /^Respectable\./],
  ["b4 c4 d3", { finish: ["d3", "d4"] }, "b4-d4", /^Goal met!.*play on/],
  ["b4 c4 c1", { finish: ["a4", "c1"] }, "b4-d4", /^Not quite\./],
]) {
  test(`${jump} from ${pegs}, to ${JSON.stringify(goal)}, is told as ${words}`, () => {
    sitDown(english(pegs, goal));
    play(jump);
    assert.match(heard(), words);
  });
}

test("a start with no jump is not rated", () => {
  sitDown(english("c1 e7", { pegs: 1 }));
  assert.equal(overview(currentPlay()).headline, "Nothing can move.");
});

test("the triangle has ratings of its own, up to genius", () => {
  sitDown(TRIANGLE);
  play(...TRIANGLE_LOSS);
  assert.match(heard(), /^Just warming up\./);
  restart();
  play(...TRIANGLE_WIN);
  assert.match(heard(), /^Genius!/);
});

test("a missed puzzle is a miss, and leaves no record", () => {
  const dagger = english("d3 c4 d4 e4 d5 d6", { finish: ["d5"] });
  sitDown(dagger, { mode: { kind: "course", id: "dagger", par: 5 } });
  play("d4-f4", "d6-d4", "c4-e4", "f4-d4", "d4-d2");
  assert.match(heard(), /^Not quite\./);
  assert.equal(records.values().size, 0);
});

test("two steps with the same start have a record each", () => {
  const game = english("b4 c4", CENTRE);
  sitDown(game, { mode: { kind: "lesson", id: "jump-1" } });
  play("b4-d4");
  const found = [taskRecord("lesson", "jump-1"), taskRecord("lesson", "whole-game-7")];
  assert.deepEqual([...found, problemRecord(game)].map(howWon), ["unaided", null, null]);
});

test("reaching the proven best of an impossible start is a win", () => {
  sitDown(english("b4 c4 c1 e7", { pegs: 1 }));
  changePlay({ best: 3 });
  play("b4-d4");
  assert.match(heard(), /that is a win/);
  assert.equal(problemRecord(currentPlay().game).unaided.isOnlyBest, true);
});

test("helped games have a best of their own, and a first win of each kind is news", () => {
  sitDown(TRIANGLE);
  const finish = (jumps, seconds, helped) => {
    restart();
    changePlay({ helped });
    play(jumps[0]);
    time.now += seconds * 1000;
    play(...jumps.slice(1));
    return playState.get().lastEvent;
  };
  const moments = [
    finish(TRIANGLE_LOSS, 1, false),
    finish(TRIANGLE_WIN, 5, true),
    finish(TRIANGLE_WIN, 30, false),
    finish(TRIANGLE_WIN, 40, false),
  ];
  assert.deepEqual(moments, [null, "first-win", "first-unaided", null]);
  const { unaided, helped } = problemRecord(TRIANGLE);
  assert.deepEqual([unaided.milliseconds, helped.milliseconds], [30_000, 5000]);
});

test("a free game that gets stuck keeps its pegs as a best that is not a win", () => {
  sitDown();
  play(...DEAD_END);
  const { won, pegs } = problemRecord(ENGLISH).unaided;
  assert.deepEqual([won, pegs], [false, 26]);
});

test("as many pegs as before are no new best, however quickly they are left", () => {
  sitDown();
  for (const seconds of [9, 1]) {
    restart();
    play(DEAD_END[0]);
    time.now += seconds * 1000;
    play(...DEAD_END.slice(1));
  }
  assert.equal(playState.get().lastEvent, null);
});
