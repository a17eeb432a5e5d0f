import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { startFindingBest } from "../../../site/js/features/help/best.js";
import { fewestFound, hintFound } from "../../../site/js/features/help/findings.js";
import { hint } from "../../../site/js/features/help/hint.js";
import { help, startSearchWatch } from "../../../site/js/features/help/search.js";
import {
  betterLine,
  closeSolution,
  findEasyLine,
  findFewestMoves,
  solve,
  takeBetterLine,
} from "../../../site/js/features/help/solution.js";
import {
  playOrPause,
  redoAction,
  stepTo,
  undoAction,
} from "../../../site/js/features/help/steps.js";
import { restart, undo } from "../../../site/js/features/play/actions.js";
import { closedHere } from "../../../site/js/features/play/play.js";
import { loadPlay } from "../../../site/js/features/play/saves.js";
import { changePlay, currentPlay, playState } from "../../../site/js/features/play/state.js";
import { newGame } from "../../../site/js/game/game.js";
import { after, ENGLISH, TRIANGLE, TRIANGLE_LOSS, TRIANGLE_WIN } from "../games.js";
import { heard, play, played, shown, sitDown } from "../play/setup.js";
import { requests, settle } from "../stage.js";

const REST = TRIANGLE_WIN.slice(1);
const SHORTER = "6-4 15-6 7-2 3-10 13-6 11-13 14-12 12-5 10-3 1-4 4-6 6-1".split(" ");

startSearchWatch();

beforeEach(async () => {
  sitDown(TRIANGLE);
  play("4-1");
  solve();
  requests[0]?.answer({ verdict: "reachable", jumps: REST });
  await settle();
  requests.length = 0;
});

test("Undo and Redo step through a solution, and never past it into the player's game", () => {
  stepTo(2);
  undoAction()();
  undoAction()();
  assert.equal(undoAction(), null);
  redoAction()();
  assert.deepEqual([played(), shown()], ["4-1", "4-1 6-4"]);
});

test("a solution and its step survive Hint, Solve and a reload, until it is closed", () => {
  stepTo(2);
  hint();
  assert.equal(help.get().suggested.text, REST[2]);
  solve();
  assert.deepEqual([shown(), requests], ["4-1 6-4 1-6", []]);
  assert.deepEqual(loadPlay(currentPlay().id).solution, currentPlay().solution);
  closeSolution();
  assert.deepEqual([shown(), loadPlay(currentPlay().id).solution], ["4-1", null]);
});

test("a jump on the board is the player's own, and keeps the solution while it follows it", () => {
  stepTo(1);
  play(REST[1]);
  assert.deepEqual([played(), currentPlay().solution.step], ["4-1 6-4 1-6", 2]);
  stepTo(0);
  assert.deepEqual([played(), shown()], ["4-1 6-4 1-6", "4-1"]);
  play("9-2");
  assert.deepEqual([played(), currentPlay().solution], ["4-1 9-2", null]);
});

test("a shorter line is offered to a player who is stepping, and not put under their hand", () => {
  findFewestMoves();
  stepTo(3);
  assert.equal(requests[0].signal.aborted, false);
  requests[0].progress({ verdict: "reachable", jumps: SHORTER, moves: 9 });
  assert.equal(shown(), TRIANGLE_WIN.slice(0, 4).join(" "));
  takeBetterLine(betterLine(currentPlay()));
  assert.deepEqual(currentPlay().solution.jumps, ["4-1", ...SHORTER]);
  assert.equal(betterLine(currentPlay()), null);
});

test("a hint that arrives after the position has changed is not shown", async () => {
  sitDown();
  hint();
  play("d6-d4");
  requests[0].answer({ verdict: "reachable", jumps: ["d2-d4"] });
  await settle();
  assert.deepEqual([help.get().suggested, heard()], [undefined, "d6-d4. 31 pegs left."]);
});

test("the fewest moves are given as a range until proved, with the whole game's count", () => {
  const answer = { verdict: "reachable", jumps: SHORTER, moves: 9, fewest_moves_bound: 7 };
  const words = fewestFound(answer, after(TRIANGLE, "4-1"), true);
  assert.match(words, /7 to 9 moves.*whole game then takes \d+ moves/);
  assert.doesNotMatch(words, /proved/);
});

test("an undecided hint says whether time ran out, and never that the game is lost", () => {
  const texts = ["time", "caps"].map(
    (stopped) => hintFound({ verdict: "undecided", jumps: [], stopped }).text,
  );
  assert.deepEqual(
    texts.map((text) => /out of time/.test(text)),
    [true, false],
  );
  assert.doesNotMatch(texts.join(), /cannot|lost|impossible/i);
});

test("Hint at the end of a solution gives the player no credit for it", () => {
  stepTo(REST.length);
  hint();
  assert.match(heard(), /^This is the end of the solution/);
});

test("an easier line that is found while the player steps on waits for a tap", async () => {
  findEasyLine();
  stepTo(2);
  const parts = [{ pattern: "run", jumps: SHORTER, block: [], helpers: [], region: [] }];
  requests[0].answer({ verdict: "reachable", jumps: SHORTER, parts });
  await settle();
  assert.match(heard(), /An easier way is ready/);
  assert.deepEqual([currentPlay().solution.step, help.get().hasEasier], [2, TRIANGLE_WIN]);
  findEasyLine();
  await settle();
  assert.deepEqual(currentPlay().solution.parts, parts);
});

test("a saved best is proved again, and gives way to the solver's answer", async () => {
  startFindingBest();
  sitDown(newGame(ENGLISH.board, ["b4", "c4"]));
  changePlay({ best: 2 });
  requests[0].answer({ verdict: "reachable", jumps: ["b4-d4"] });
  await settle();
  assert.equal(currentPlay().best, null);
});

test("a line from a lost position says so at its start, whenever the player comes back to it", async () => {
  sitDown(TRIANGLE);
  play(...TRIANGLE_LOSS.slice(0, 5));
  solve();
  const best = { jumps: TRIANGLE_LOSS.slice(5), pegs_left: 8, best_proven: true };
  requests[0].answer({ verdict: "impossible", ...best });
  await settle();
  stepTo(0);
  assert.match(heard(), /^The goal cannot be reached from here/);
});

for (const [name, bringBack] of Object.entries({ Undo: () => undoAction()(), Solve: solve })) {
  test(`${name} brings a closed solution back at its step, without a search`, () => {
    stepTo(3);
    const { solution } = currentPlay();
    closeSolution();
    assert.deepEqual(closedHere(loadPlay(currentPlay().id)), solution);
    bringBack();
    assert.deepEqual([currentPlay().solution, requests.length], [solution, 0]);
  });
}

test("Undo brings a solution back however often it is closed, and says so", () => {
  stepTo(2);
  for (let round = 0; round < 3; round++) {
    closeSolution();
    assert.match(heard(), /Undo brings it back/);
    undoAction()();
    assert.equal(currentPlay().solution.step, 2);
  }
});

test("from the start of a solution that it has brought back, Undo goes on to the game", () => {
  closeSolution();
  undoAction()();
  undoAction()();
  assert.deepEqual([currentPlay().solution, played()], [null, ""]);
});

test("a stray jump after a solution is closed does not lose it", () => {
  stepTo(3);
  closeSolution();
  play("9-2");
  undoAction()();
  assert.deepEqual([currentPlay().solution, played()], [null, "4-1"]);
  undoAction()();
  assert.equal(currentPlay().solution.step, 3);
});

test("Restart on a first visit leaves a way back to a solution", () => {
  sitDown(TRIANGLE);
  playState.set({ lastEvent: "first-visit" });
  changePlay({
    helped: true,
    solution: { jumps: TRIANGLE_WIN, from: 0, step: 3, source: "solver" },
  });
  restart();
  assert.match(heard(), /Undo brings/);
  undo();
  assert.equal(currentPlay().solution.step, 3);
});

test("Play waits on the jump that the arrow shows", () => {
  stepTo(2);
  playOrPause(currentPlay().solution);
  assert.deepEqual([help.get().isPlaying, currentPlay().solution.step], [true, 2]);
});
