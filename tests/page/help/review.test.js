import assert from "node:assert/strict";
import { test } from "node:test";
import { closeScreen, openScreen } from "../../../site/js/app/navigation.js";
import { hint } from "../../../site/js/features/help/hint.js";
import { screen } from "../../../site/js/features/help/review-screen.js";
import { help } from "../../../site/js/features/help/search.js";
import { restart, undo } from "../../../site/js/features/play/actions.js";
import { registerModes } from "../../../site/js/features/play/modes.js";
import { howWon, recordOf } from "../../../site/js/features/play/records.js";
import { games, loadPlay } from "../../../site/js/features/play/saves.js";
import { currentPlay } from "../../../site/js/features/play/state.js";
import { newGame } from "../../../site/js/game/game.js";
import { want } from "../../../site/js/solver/service.js";
import { ENGLISH, fixture, TRIANGLE, TRIANGLE_LOSS, TRIANGLE_WIN } from "../games.js";
import { heard, play, sitDown } from "../play/setup.js";
import { requests, settle, store, stored } from "../stage.js";

const FIRST = { jump: 3, played: "10-8", line: ["15-13"], after: [], loses_goal: true };
const LAST = { jump: 6, played: "1-6", line: ["3-8", "12-5"], after: [], loses_goal: false };
const ANSWER = {
  best_results: [1, 1, 1, 4, 4, 4, 8],
  verdicts: ["reachable", "reachable", "reachable", ...Array(4).fill("impossible")],
  mistakes: [FIRST, LAST],
  stopped: "time",
};

globalThis.addEventListener = globalThis.removeEventListener = () => {};
registerModes({ course: { family: "puzzle" } });

async function review(answer) {
  want("test", []);
  requests.length = 0;
  openScreen("review");
  screen.enter({})();
  want("test", screen.questions({}));
  requests[0]?.answer(answer);
  await settle();
}

test("a review counts only proved mistakes, and says when some positions are not settled", async () => {
  sitDown(TRIANGLE);
  play(...TRIANGLE_LOSS);
  await review({ ...ANSWER, best_results: [null, null, null, 4, 4, 4, 8], mistakes: [LAST] });
  assert.match(
    screen.status({}),
    /^You left 8 pegs. One jump cost you four of them. Part of the game/,
  );
  assert.match(screen.status({ step: 1 }).text, /too hard to judge/);
  await review({ ...ANSWER, stopped: null });
  assert.equal(screen.status({}), "You left 8 pegs. Two jumps cost you 7 of them.");
});

test("a review leaves the game's save as it was, and Hint then gives the review's jump", async () => {
  sitDown(TRIANGLE);
  play(...TRIANGLE_LOSS);
  const key = `game:${currentPlay().id}`;
  const [save, record] = [stored(key), recordOf(currentPlay())];
  await review(ANSWER);
  assert.deepEqual([stored(key), recordOf(currentPlay())], [{ ...save, isReviewed: true }, record]);
  closeScreen();
  undo();
  requests.length = 0;
  hint();
  assert.deepEqual([help.get().suggested.text, requests], ["3-8", []]);
  assert.match(heard(), /Best now: 7 pegs/);
});

test("a win that follows a review is helped, in that game and in another try at its puzzle", async () => {
  sitDown(TRIANGLE);
  play(...TRIANGLE_LOSS);
  await review(ANSWER);
  for (const _ of TRIANGLE_LOSS) undo();
  play(...TRIANGLE_WIN);
  assert.equal(howWon(recordOf(currentPlay())), "helped");

  sitDown(newGame(ENGLISH.board, ["b4", "c4"], { finish: ["d4"] }), {
    mode: { kind: "course", id: "a" },
  });
  play("c4-a4");
  await review({ best_results: [1, 1], verdicts: ["reachable", "impossible"], mistakes: [] });
  restart();
  play("b4-d4");
  assert.equal(howWon(recordOf(currentPlay())), "helped");
});

test("a game that was saved with an earlier release's review open still opens whole", () => {
  const save = Object.values(fixture("saves-3.json"))
    .map(JSON.parse)
    .find(({ link, redo }) => link && redo);
  const finding = {
    asked: 1,
    last_won: 0,
    first_lost: 1,
    better: null,
    told: { stage: "after", jumps: 1 },
  };
  store("game:old", { ...save, finding, isReviewed: true });
  assert.deepEqual([games.get("old").link, loadPlay("old").redo], [save.link, save.redo]);
});
