import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { nothing } from "lit-html";
import { visibility } from "../../../site/js/app/visibility.js";
import { hint } from "../../../site/js/features/help/hint.js";
import {
  leaveDrill,
  openDrill,
  openRefresher,
  openStep,
  openStop,
} from "../../../site/js/features/learn/actions.js";
import { placeOf } from "../../../site/js/features/learn/aid.js";
import { METHODS, stepNamed, TRACKS } from "../../../site/js/features/learn/curriculum.js";
import * as learn from "../../../site/js/features/learn/feature.js";
import { screen } from "../../../site/js/features/learn/lessons-screen.js";
import { withTutor } from "../../../site/js/features/learn/modes.js";
import {
  isDone,
  isStepDone,
  nextStop,
  stopId,
  stopsPassed,
} from "../../../site/js/features/learn/path.js";
import { practice, practiceOf } from "../../../site/js/features/learn/practice.js";
import { progressView } from "../../../site/js/features/learn/progress.js";
import { dueMethods } from "../../../site/js/features/learn/refresher.js";
import { begin, makeJumps, redo, restart, undo } from "../../../site/js/features/play/actions.js";
import { collections, registerModes } from "../../../site/js/features/play/feature.js";
import { rulesOf, titleOf } from "../../../site/js/features/play/modes.js";
import { isWon } from "../../../site/js/features/play/play.js";
import { currentPlay } from "../../../site/js/features/play/state.js";
import { countWins } from "../../../site/js/features/saved/wins.js";
import { changeSettings, savedSettings } from "../../../site/js/features/settings/settings.js";
import { readBackup, writeBackup } from "../../../site/js/storage/backup.js";
import { registerCollections } from "../../../site/js/storage/collections.js";
import { fixture } from "../games.js";
import { heard, sitDown } from "../play/setup.js";
import { requests, settle, textOf, useStorage } from "../stage.js";

const DAY = 24 * 60 * 60 * 1000;
const ENGLISH = METHODS.find(({ id }) => id === "english");
const LINE = ENGLISH.steps.flatMap((step) => step.line);
const SLIP = "b5-b3";

const clock = { now: 100 * DAY };
Date.now = () => ++clock.now;

registerCollections([...collections, ...learn.collections]);
registerModes(learn.modes);
learn.start();
await new Promise(withTutor);

function forgetAll() {
  sitDown();
  for (const [id] of practice.entries()) practice.remove(id);
}
beforeEach(forgetAll);

const played = () => currentPlay().game.jumps.map((jump) => jump.text);
const rules = () => rulesOf(currentPlay().mode);
const board = () => rules().view(currentPlay()).marks;
const openRound = (round) => openStop({ method: ENGLISH, round });
const isOffered = () => learn.offers().length > 0;

/** As the board does. */
function tap(...jumps) {
  for (const jump of jumps) if (!rules().intercept?.(currentPlay(), jump)) makeJumps(jump);
}

function comeBackAfter(days) {
  clock.now += days * DAY;
  visibility.set({ isVisible: false });
  visibility.set({ isVisible: true });
}

test("the map bears each part's number once, and names the part of every peg", () => {
  openRound("arrows");
  const marks = Object.values(board().marks);
  assert.equal(marks.flatMap(({ text }) => text ?? []).join(""), "1234567");
  assert.equal(marks.filter(({ label }) => label).length, 32);
});

test("each round shows less than the one before", () => {
  const shown = ["arrows", "marks", "memory"].map((round) => {
    openRound(round);
    const hasMap = board().regions?.length === 7;
    tap("d2-d4");
    return [hasMap, board().suggested?.text, board().helpers];
  });
  assert.deepEqual(shown, [
    [true, "b3-d3", ["d4"]],
    [true, undefined, ["d4"]],
    [false, undefined, undefined],
  ]);
});

test("from memory, a jump that wins but leaves the pattern is not called right", () => {
  openRound("memory");
  tap(...LINE.slice(0, 7));
  assert.match(heard(), /That.s right/);
  tap("e1-c1");
  assert.match(heard(), /That works too, but your pattern is: Two by three · In, Out, Across/);
});

test("a slip is not played, and brings first the marks and then the arrow, for that part only", () => {
  openRound("memory");
  tap(...LINE.slice(0, 6), SLIP);
  assert.deepEqual(played(), LINE.slice(0, 6));
  assert.match(heard(), /taken back/);
  assert.deepEqual(
    [board().slip.text, board().helpers, board().suggested],
    [SLIP, ["c4"], undefined],
  );
  tap(SLIP);
  assert.equal(board().suggested.text, "c1-c3");
  tap("c1-c3");
  assert.deepEqual(
    [board().slip, board().helpers, board().suggested],
    [undefined, ["c4"], undefined],
  );
  tap(...LINE.slice(7, 12));
  assert.equal(board().block, undefined);
});

test("a part is drilled the way round that it was played, and the game waits", () => {
  openRound("memory");
  tap("d2-d4", "f3-d3");
  const game = currentPlay().id;
  openDrill(stepNamed("whole-game-1"), placeOf(currentPlay()).image);
  assert.deepEqual(board().block.toSorted(), ["d3", "e3", "f3"]);
  tap("d2-d4", "f3-d3", "d4-d2");
  assert.ok(isWon(currentPlay()));
  restart();
  leaveDrill();
  assert.equal(currentPlay().id, game);
  assert.deepEqual(played(), ["d2-d4", "f3-d3"]);
});

test("a slip is remembered until its part has been practised", () => {
  openRound("marks");
  tap(...LINE.slice(0, 6), SLIP);
  assert.deepEqual(practiceOf("english").shaky, ["whole-game-3"]);
  openDrill(stepNamed("whole-game-3"));
  tap(...LINE.slice(6, 12));
  assert.deepEqual(practiceOf("english").shaky, []);
  openRound("marks");
  assert.deepEqual(played(), LINE.slice(0, 6));
});

test("only a win from memory with no slip or hint is by heart, and the first is celebrated", () => {
  const stop = { method: ENGLISH, round: "memory" };
  openStop(stop);
  tap(...LINE.slice(0, 6), SLIP, ...LINE.slice(6));
  assert.match(heard(), /a little help/);
  restart();
  hint();
  tap(...LINE);
  assert.equal(isDone(stop), false);
  restart();
  tap(...LINE);
  assert.match(heard(), /You won by heart/);
  assert.equal(isDone(stop), true);
  openStop(stop);
  tap(...LINE);
  assert.match(heard(), /Still by heart/);
});

test("the coach stays out of a lesson, so it does not count as help", () => {
  savedSettings.open();
  changeSettings({ coach: true });
  openRound("memory");
  tap(...LINE);
  changeSettings({ coach: false });
  assert.match(heard(), /You won by heart/);
});

test("Hint alone wins every step, also after Undo, and never asks the solver", () => {
  const steps = TRACKS.flatMap(({ lessons }) => lessons).flatMap((lesson) => lesson.steps);
  for (const step of steps) {
    openStep(step);
    tap(step.line[0]);
    undo();
    for (const jump of step.line) {
      hint();
      assert.equal(board().suggested.text, jump);
      tap(jump);
    }
    assert.ok(isWon(currentPlay()) && isStepDone(step), step.id);
  }
  assert.deepEqual(requests, []);
});

test("a block's step rings no pegs, and two steps with one start are ticked apart", () => {
  openStep(stepNamed("whole-game-1"));
  assert.deepEqual(board().goal, []);
  openStep(stepNamed("jump-1"));
  tap("b4-d4");
  assert.equal(isStepDone(stepNamed("whole-game-7")), false);
});

test("Hint brings a game that has strayed back to the lesson", () => {
  openStep(stepNamed("three-3"));
  makeJumps("d3-b3", "e4-e2");
  assert.match(heard(), /left the lesson/);
  hint();
  assert.deepEqual(played(), ["d3-b3"]);
});

test("a step that this release lacks is an ordinary game", () => {
  begin(ENGLISH.game, { mode: { kind: "lesson", id: "unheard-of-1" } });
  tap("d2-d4", "d5-d3");
  assert.equal(played().length, 2);
  assert.equal(titleOf(currentPlay()), "English 33");
});

test("the path goes on from the furthest stop that is done", () => {
  const next = () => stopId(nextStop(TRACKS[1]));
  assert.deepEqual([stopId(nextStop(TRACKS[0])), next()], ["jump", "three"]);
  for (const step of TRACKS[1].lessons[0].steps) {
    openStep(step);
    tap(...step.line);
  }
  assert.equal(next(), "two-by-three");
  openRound("arrows");
  tap(...LINE);
  assert.equal(next(), "english.marks");
});

test("a refresher is offered after three days, and a week after it has been won", async () => {
  openRound("memory");
  tap(...LINE);
  comeBackAfter(2);
  assert.equal(isOffered(), false);
  comeBackAfter(1);
  assert.equal(isOffered(), true);
  learn.offers()[0].open();
  await settle();
  assert.equal(isOffered(), false);
  tap(...LINE);
  comeBackAfter(6);
  assert.equal(isOffered(), false);
  comeBackAfter(1);
  assert.equal(isOffered(), true);
});

test("progress goes through the export file whole", () => {
  openRound("memory");
  tap(...LINE);
  const [file, kept] = [writeBackup(), practiceOf("english")];
  forgetAll();
  readBackup(file);
  assert.deepEqual(practiceOf("english"), kept);
  assert.equal(nextStop(TRACKS[1]), undefined);
});

test("a whole game of a lesson counts once among the wins, and as unaided only from memory", () => {
  openStep(stepNamed("three-1"));
  tap(...stepNamed("three-1").line);
  assert.deepEqual(countWins(), { won: 0, unaided: 0 });
  openRound("arrows");
  tap(...LINE);
  assert.deepEqual(countWins(), { won: 1, unaided: 0 });
  openRound("memory");
  tap(...LINE);
  assert.deepEqual(countWins(), { won: 1, unaided: 1 });
});

test("a hint at the start of a round that was then left does not spoil the next try", () => {
  openRound("memory");
  hint();
  begin(ENGLISH.game);
  openRound("memory");
  assert.equal(currentPlay().helped, false);
});

test("an old win that is undone and redone is no refresher", () => {
  openRound("memory");
  tap(...LINE);
  comeBackAfter(3);
  undo();
  redo();
  assert.deepEqual([practiceOf(ENGLISH.id).refreshed, dueMethods()], [0, [ENGLISH.id]]);
});

test("a refresher is offered during a lesson step, and is a new game without help", () => {
  openRound("memory");
  tap(...LINE);
  restart();
  tap(LINE[0]);
  hint();
  openStep(stepNamed("jump-1"));
  comeBackAfter(3);
  assert.equal(isOffered(), true);
  openRefresher(ENGLISH.id);
  assert.deepEqual([played(), currentPlay().helped], [[], false]);
});

test("the practice that an earlier release stored is read whole", () => {
  const [[key, text]] = Object.entries(fixture("practice-1.json"));
  const { version: _, ...fields } = JSON.parse(text);
  useStorage({ [key]: text });
  assert.deepEqual(practice.get(key.split(":")[2]), fields);
});

for (const track of TRACKS) {
  test(`a win by heart with the lessons skipped shows as achieved: ${track.id}`, () => {
    const [method] = track.methods;
    assert.equal(progressView(), nothing);
    openStop({ method, round: "memory" });
    tap(...method.steps.flatMap((step) => step.line));
    const card = () => textOf(screen.view({ board: track.board }).after);
    assert.match(card(), /You know .* by heart/);
    assert.doesNotMatch(card(), /Start here/);
    const left = stopsPassed(track).filter((isPassed) => !isPassed);
    assert.equal(left.length, 3 * (track.methods.length - 1));
    assert.equal(textOf(progressView()).match(/ board ·|Triangle ·/g).length, 1);
    comeBackAfter(3);
    assert.match(card(), /Time for a refresher.*Try it now/);
  });
}
