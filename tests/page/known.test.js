import assert from "node:assert/strict";
import { test } from "node:test";
import "./stage.js";
import { allBut } from "../../site/js/game/board.js";
import { gameToData, isGoalMet, newGame, playJumps } from "../../site/js/game/game.js";
import { BOARD_NAMES, namedGame } from "../../site/js/game/named-boards.js";
import { lookUp } from "../../site/js/solver/known.js";

const ask = (op, game, more) => lookUp(op, { game: gameToData(game), ...more });

function from(name, hole, goal) {
  const { board } = namedGame(name);
  return newGame(board, allBut(board, [hole]), goal);
}

test("every named board's usual start, and every start of the classics, has a known line", async () => {
  const classics = ["english", "european", "triangle"].flatMap((name) =>
    namedGame(name).board.names.map((hole) => from(name, hole)),
  );
  let lost = 0;
  for (const game of [...BOARD_NAMES.map(namedGame), ...classics]) {
    const { verdict, jumps, pegs_left } = await ask("hint", game);
    const end = playJumps(game, jumps);
    assert.deepEqual([isGoalMet(end), end.pegs.size], [verdict === "reachable", pegs_left]);
    lost += verdict === "impossible";
  }
  assert.equal(lost, 37 - 16);
});

test("the standard game's fewest moves, count and finishes are known", async () => {
  const game = namedGame("english");
  const best = await ask("solve", game, { fewest_moves: true });
  assert.deepEqual([best.moves, best.fewest_moves_proven], [18, true]);
  assert.equal((await ask("count", game)).solutions, "40861647040079968");
  const { finishes } = await ask("finishes", game);
  const holes = Object.keys(finishes).filter((hole) => finishes[hole] === "reachable");
  assert.deepEqual(holes, ["d1", "a4", "d4", "g4", "d7"]);
});

test("an unproved line is not called the fewest, and the search can still be asked", async () => {
  const game = from("european", "g5", { finish: ["g3"] });
  const best = await ask("solve", game, { fewest_moves: true });
  assert.ok(isGoalMet(playJumps(game, best.jumps)));
  assert.ok(!best.fewest_moves_proven && best.fewest_moves_bound < best.moves);
  assert.equal(ask("solve", game, { fewest_moves: true, searches: true }), null);
});

test("the table is silent off its lines, and on a goal that it has no line to", async () => {
  const game = from("english", "c1");
  const { jumps } = await ask("hint", game);
  assert.deepEqual((await ask("hint", playJumps(game, jumps.slice(0, 9)))).jumps, jumps.slice(9));
  assert.equal(await ask("hint", playJumps(namedGame("english"), ["d2-d4", "d5-d3"])), null);
  assert.equal(await ask("solve", from("english", "d4", { finish: ["c4"] })), null);
  assert.equal(await ask("solve", from("european", "d4", { finish: ["d4"] })), null);
});
