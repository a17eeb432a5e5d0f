import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { hint } from "../../../site/js/features/help/hint.js";
import {
  openLinkedPutBack,
  openPutBack,
  putBackLink,
} from "../../../site/js/features/help/put-back.js";
import { closeSolution, continueFromHere, solve } from "../../../site/js/features/help/solution.js";
import { redoAction, stepTo, undoAction } from "../../../site/js/features/help/steps.js";
import { restart, undo } from "../../../site/js/features/play/actions.js";
import { isWon, shownGame } from "../../../site/js/features/play/play.js";
import { records } from "../../../site/js/features/play/records.js";
import { loadPlay } from "../../../site/js/features/play/saves.js";
import { currentPlay } from "../../../site/js/features/play/state.js";
import { pegsFromRows, pegsToRows } from "../../../site/js/game/board.js";
import { newGame } from "../../../site/js/game/game.js";
import { LinkError, parseLink, toLink } from "../../../site/js/game/link.js";
import { knownGame } from "../../../site/js/solver/boards.js";
import { ENGLISH, fixture } from "../games.js";
import { heard, play, shown, sitDown } from "../play/setup.js";

const { link, position, back, jumps } = fixture("put-back-link-1.json");
const COPIED = newGame(ENGLISH.board, pegsFromRows(ENGLISH.board, position), ENGLISH.goal);

const rows = (game = shownGame(currentPlay())) => pegsToRows(game.board, game.pegs);
const openLink = (text) =>
  openLinkedPutBack({ text, game: knownGame(text), fields: parseLink(text).fields });

beforeEach(() => {
  sitDown();
  openPutBack(COPIED, { back, jumps }, "");
});

test("the steps lead from the copied position, a peg back at a time, and then to the goal", () => {
  assert.equal(rows(), position);
  const sizes = [];
  while (redoAction()) {
    redoAction()();
    sizes.push(shownGame(currentPlay()).pegs.size);
  }
  assert.deepEqual([sizes, shown()], [[8, 9, 8, 7, 6, 5, 4, 3, 2, 1], jumps.join(" ")]);
  while (undoAction()) undoAction()();
  assert.equal(rows(), position);
});

test("Hint repeats a backward step, and only the first says that it need not have been played", () => {
  hint();
  assert.match(
    heard(),
    /^Move the peg on e3 back to c3, and put a spare peg in d3\. These need not/,
  );
  stepTo(1);
  hint();
  assert.equal(heard(), "Move the peg on d5 back to d7, and put a spare peg in d6.");
  stepTo(2);
  hint();
  assert.match(heard(), /^Try g5-e5/);
});

test("Undo and Solve open it again at its step, and pegs that were put back stay when it closes", () => {
  stepTo(1);
  closeSolution();
  assert.equal(rows(), position);
  solve();
  stepTo(2);
  const mended = rows();
  stepTo(3);
  for (const reopen of [() => undoAction()(), solve]) {
    closeSolution();
    assert.equal(rows(), mended);
    reopen();
    assert.equal(shown(), "g5-e5");
  }
});

test("a jump by hand that keeps to the line is its next step, and is saved", () => {
  stepTo(2);
  play("g5-e5");
  assert.deepEqual(loadPlay(currentPlay().id).solution, {
    jumps,
    from: 0,
    step: 3,
    source: "solver",
    back,
  });
  stepTo(0);
  assert.equal(rows(), position);
});

const WAYS_BACK = {
  stepping: () => stepTo(2),
  "Continue from here": () => [stepTo(2), continueFromHere()],
  Undo: () => [closeSolution(), undo(), undo()],
  Restart: restart,
};

for (const [name, putBack] of Object.entries(WAYS_BACK)) {
  test(`a win by hand after ${name} sets no record`, () => {
    putBack();
    play(...jumps);
    assert.deepEqual([isWon(currentPlay()), records.entries()], [true, []]);
    assert.match(heard(), /Pegs were put back/);
  });
}

test("its link is the same at every step, opens whole, and holds the copied position", () => {
  const { solution } = currentPlay();
  stepTo(4);
  play(jumps[2]);
  assert.equal(putBackLink(currentPlay(), currentPlay().solution), link);
  sitDown();
  openLink(link);
  assert.deepEqual([currentPlay().solution, currentPlay().isPutBack], [solution, true]);
  assert.equal(rows(knownGame(link)), position);
});

test("a link whose line is illegal or does not win is refused", () => {
  for (const b of ["zz", "1t", ""]) {
    assert.throws(() => openLink(toLink(knownGame(link), { b })), LinkError);
  }
});
