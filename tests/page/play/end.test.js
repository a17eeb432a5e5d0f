import assert from "node:assert/strict";
import { test } from "node:test";
import { playAgain, restart } from "../../../site/js/features/play/actions.js";
import { comparison } from "../../../site/js/features/play/comparison.js";
import { nextAim } from "../../../site/js/features/play/play.js";
import { loadPlay, savePlay } from "../../../site/js/features/play/saves.js";
import { changePlay, currentPlay, playState } from "../../../site/js/features/play/state.js";
import { newGame } from "../../../site/js/game/game.js";
import { ENGLISH, TRIANGLE, TRIANGLE_LOSS, TRIANGLE_WIN } from "../games.js";
import { heard, play, sitDown } from "./setup.js";

test("an aim is one peg fewer, outlasts Restart and a save, and is judged at the end", () => {
  sitDown(TRIANGLE);
  play(...TRIANGLE_LOSS);
  assert.equal(nextAim(currentPlay()), 7);
  assert.equal(nextAim({ ...currentPlay(), best: 8 }), undefined);
  assert.equal(nextAim({ ...currentPlay(), aim: 3 }), 3);
  playAgain(7);
  assert.match(heard(), /^This time, try to leave 7 pegs or fewer\./);
  play(TRIANGLE_LOSS[0]);
  restart();
  play(...TRIANGLE_LOSS);
  assert.match(heard(), /Your aim was 7 pegs\.$/);
  assert.equal(loadPlay(savePlay(currentPlay())).aim, 7);
  playAgain(8);
  play(...TRIANGLE_LOSS);
  assert.match(heard(), /^You met your aim!/);
  playAgain();
  play(...TRIANGLE_LOSS);
  assert.doesNotMatch(heard(), /aim/);
});

test("a whole game is compared with the last three before it, and with the best", (context) => {
  let now = Date.now();
  context.mock.method(Date, "now", () => now);
  sitDown(TRIANGLE);
  const lines = [TRIANGLE_LOSS, TRIANGLE_LOSS, TRIANGLE_WIN, TRIANGLE_LOSS, TRIANGLE_LOSS];
  const told = lines.map((line) => {
    now += 60_000;
    restart();
    play(...line);
    return comparison(currentPlay());
  });
  assert.deepEqual(told, [
    "This is your first result on this board.",
    "That equals your best. Your last game left 8 pegs.",
    "New personal best! Your last games left 8 and 8 pegs.",
    "Your last games left 8, 8, and 1 peg. Your best is 1 peg.",
    "Your last games left 8, 1, and 8 pegs. Your best is 1 peg.",
  ]);
});

test("a position's best is news only when it is bettered alone, and is no first win", () => {
  sitDown(newGame(ENGLISH.board, ["b4", "c4", "e4"], { pegs: 1 }));
  const win = ["b4-d4", "d4-f4"];
  const ends = [[["c4-a4"]], [win, true], [win], [win]].map(([line, helped = false]) => {
    restart();
    changePlay({ helped });
    play(...line);
    return [playState.get().lastEvent, comparison(currentPlay())];
  });
  assert.deepEqual(ends, [
    [null, "Your best is 2 pegs."],
    [null, "Your best is 2 pegs."],
    ["new-best", "New personal best!"],
    [null, "Your best is 1 move."],
  ]);
});
