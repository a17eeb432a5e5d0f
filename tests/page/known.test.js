import assert from "node:assert/strict";
import { test } from "node:test";
import "./stage.js";
import { allBut } from "../../site/js/game/board.js";
import { gameToData, isGoalMet, newGame, playJumps } from "../../site/js/game/game.js";
import { BOARD_NAMES, namedGame } from "../../site/js/game/named-boards.js";
import { lookUp } from "../../site/js/solver/known.js";
import { questions } from "../../site/js/solver/questions.js";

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
  const game = namedGame("wiegleb");
  const best = await ask("solve", game, { fewest_moves: true });
  assert.ok(isGoalMet(playJumps(game, best.jumps)));
  assert.ok(!best.fewest_moves_proven && best.fewest_moves_bound < best.moves);
  assert.equal(ask("solve", game, { fewest_moves: true, searches: true }), null);
});

test("nothing is known off the stored lines, or of a goal that has no line", async () => {
  const game = from("english", "c1");
  const { jumps } = await ask("hint", game);
  assert.deepEqual((await ask("hint", playJumps(game, jumps.slice(0, 9)))).jumps, jumps.slice(9));
  assert.equal(await ask("hint", playJumps(namedGame("english"), ["d2-d4", "d5-d3"])), null);
  assert.equal(await ask("solve", from("english", "d4", { finish: ["c4"] })), null);
  assert.equal(await ask("solve", from("european", "d4", { finish: ["d4"] })), null);
});

test("a known line stops at a goal of several pegs, and is then not called the best", async () => {
  const game = from("triangle", "15", { pegs: 4 });
  const { jumps, pegs_left, best_proven } = await ask("solve", game);
  assert.deepEqual([playJumps(game, jumps).pegs.size, pegs_left, best_proven], [4, 4, false]);
  const centre = await ask("check", from("european", "d4", { pegs: 2 }));
  assert.deepEqual([centre.verdict, centre.pegs_left], ["reachable", 2]);
  assert.equal(await ask("check", from("european", "d4")), null);
});

test("a turned start has its own finishes and the same count", async () => {
  const { finishes } = await ask("finishes", from("triangle", "15"));
  const holes = Object.keys(finishes).filter((hole) => finishes[hole] === "reachable");
  assert.deepEqual(holes, ["3", "4", "12", "15"]);
  const count = (hole) => ask("count", from("triangle", hole, { finish: [hole] }));
  assert.deepEqual([(await count("1")).solutions, (await count("15")).solutions], ["6816", "6816"]);
});

test("every question's name begins with that of its operation", () => {
  const game = namedGame("english");
  const given = { board: ["english"], complements: [game.board], read: [{}, game] };
  for (const [name, question] of Object.entries(questions)) {
    const op = question(...(given[name] ?? [game])).op.replace("-", "");
    assert.ok(name.toLowerCase().startsWith(op), name);
  }
});
