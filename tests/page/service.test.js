import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { playJumps } from "../../site/js/game/game.js";
import { SolverError } from "../../site/js/solver/client.js";
import { finishGame, questions } from "../../site/js/solver/questions.js";
import { ask, drop, needsRetry, retry, stateOf, want } from "../../site/js/solver/service.js";
import { currentVerdict, knownVerdict, learn } from "../../site/js/solver/verdicts.js";
import { after, DEAD_END, ENGLISH, TRIANGLE, TRIANGLE_WIN } from "./games.js";
import { requests, settle } from "./stage.js";

const UNDECIDED = { verdict: "undecided", jumps: [] };

beforeEach(() => {
  requests.length = 0;
});

test("a question runs once for all who want it, until the last has dropped it", () => {
  const question = questions.checkQuietly(ENGLISH);
  want("one", [question]);
  want("two", [questions.checkQuietly(ENGLISH)]);
  drop("one");
  assert.deepEqual([requests.length, requests[0].signal.aborted], [1, false]);
  drop("two");
  assert.deepEqual([requests[0].signal.aborted, stateOf(question).status], [true, "cancelled"]);
});

test("an answer to a question that was overtaken reaches no one", async () => {
  const first = ask("help", questions.hint(after(ENGLISH, "d2-d4")));
  const second = ask("help", questions.hint(after(ENGLISH, "d6-d4")));
  for (const request of requests) request.answer(UNDECIDED);
  assert.deepEqual([await first, await second], [null, UNDECIDED]);
});

test("a settled answer is given again at once, and an undecided one is sought again", async () => {
  const won = { verdict: "reachable", jumps: TRIANGLE_WIN };
  for (const answer of [UNDECIDED, won]) {
    const asking = ask("help", questions.solve(TRIANGLE));
    requests.at(-1).answer(answer);
    await asking;
  }
  assert.equal(await ask("help", questions.solve(TRIANGLE)), won);
  assert.equal(requests.length, 2);
  assert.equal(knownVerdict(playJumps(TRIANGLE, TRIANGLE_WIN.slice(0, 5))), "reachable");
});

test("a question that the worker's failure interrupted is answered after Retry", async () => {
  const asking = ask("help", questions.check(after(ENGLISH, "b4-d4")));
  requests[0].fail(Object.assign(new SolverError("crashed", ""), { code: "crashed" }));
  await settle();
  assert.ok(needsRetry());
  retry();
  requests[1].answer(UNDECIDED);
  assert.deepEqual([await asking, needsRetry()], [UNDECIDED, false]);
});

test("a refusal keeps the wheel's kind and values, and calls for no Retry", async () => {
  const question = questions.read({ text: "z9-z7" }, ENGLISH);
  const asking = ask("paste", question);
  const error = { kind: "no-such-hole", values: { hole: "z9" } };
  requests[0].fail(Object.assign(new SolverError("invalid", ""), error));
  assert.deepEqual([await asking, stateOf(question).error, needsRetry()], [null, error, false]);
});

test("a survey's partial answer is in the one cache of verdicts", () => {
  want("screen", [questions.finishes(ENGLISH)]);
  requests[0].progress({ finishes: { a4: "reachable", c4: "impossible", d1: "undecided" } });
  const verdicts = ["a4", "c4", "d1"].map((hole) => knownVerdict(finishGame(ENGLISH, hole)));
  assert.deepEqual(verdicts, ["reachable", "impossible", "undecided"]);
});

test("a loss is carried forward along a game, and to no other goal", () => {
  const upTo = (count) => playJumps(ENGLISH, DEAD_END.slice(0, count));
  learn([
    [upTo(1), "reachable"],
    [upTo(4), "impossible"],
  ]);
  assert.deepEqual(
    [0, 1, 2, 3, 4, 5].map((count) => currentVerdict(upTo(count))[0]),
    [..."uruuii"],
  );
  assert.equal(currentVerdict({ ...upTo(4), goal: { pegs: 3 } }), "undecided");
});
