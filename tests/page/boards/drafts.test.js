import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { closeScreen, openScreen, params, setParams } from "../../../site/js/app/navigation.js";
import {
  beginDraft,
  gameOf,
  keepDraft,
  paint,
  playDraft,
  revise,
  takeUnfinished,
  undo,
} from "../../../site/js/features/boards/draft.js";
import {
  BLANK,
  cellOf,
  codeOf,
  drawingOf,
  holesOf,
  sheetOf,
} from "../../../site/js/features/boards/drawing.js";
import { keepBoard, keptBoards, startLink } from "../../../site/js/features/boards/kept-boards.js";
import { gameLeftOn } from "../../../site/js/features/boards/left-games.js";
import { carriedOver, vacancyGame } from "../../../site/js/features/boards/starts.js";
import { begin } from "../../../site/js/features/play/actions.js";
import { games } from "../../../site/js/features/play/saves.js";
import { openSaved } from "../../../site/js/features/play/saving.js";
import { currentPlay } from "../../../site/js/features/play/state.js";
import { allBut, GRIDS, shapeCode, shapeFromCode } from "../../../site/js/game/board.js";
import { newGame } from "../../../site/js/game/game.js";
import { parseLink, toLink } from "../../../site/js/game/link.js";
import { BOARD_NAMES, namedGame, TRADITIONAL_GAME } from "../../../site/js/game/named-boards.js";
import { boardTitle } from "../../../site/js/words/game.js";
import { ENGLISH, TRIANGLE } from "../games.js";
import { play, sitDown } from "../play/setup.js";

const EUROPEAN = namedGame("european").board;
const OWN = newGame(ENGLISH.board, ["c4", "d4", "d3"], { finish: ["e4"] });

const partsFor = (game) => ({ link: toLink(game) });
const keptLinks = () => keptBoards.entries().map(([, { link }]) => link);

function keep(game, name) {
  keepBoard(startLink(game, name));
  return keptBoards.entries().find(([, { link }]) => link === startLink(game, name))[0];
}

/** Opens an editor, lets `work` use it, and leaves it as the browser's Back button does. */
function visit(purpose, parts, work = () => {}) {
  openScreen("editor");
  beginDraft({ purpose, link: toLink(ENGLISH), ...parts });
  const stop = keepDraft();
  const opened = params();
  work();
  closeScreen();
  stop();
  return opened;
}

beforeEach(() => {
  sitDown();
  globalThis.sessionStorage = new localStorage.constructor();
  for (const [id] of keptBoards.entries()) keptBoards.remove(id);
});

test("an empty hole has its well-known goal, or else one peg anywhere", () => {
  assert.deepEqual(vacancyGame(ENGLISH.board, "d4").goal, { finish: ["d4"] });
  assert.equal(vacancyGame(EUROPEAN, "d4"), TRADITIONAL_GAME);
  const other = vacancyGame(TRIANGLE.board, "5");
  assert.deepEqual([allBut(other.board, other.start), other.goal], [["5"], { pegs: 1 }]);
});

test("a redrawn board keeps the pegs and the goal that still have their holes", () => {
  const grown = carriedOver(OWN, EUROPEAN);
  assert.deepEqual([grown.start, grown.goal], [OWN.start, OWN.goal]);
  assert.deepEqual(allBut(EUROPEAN, carriedOver(ENGLISH, EUROPEAN).start), ["d4"]);
  const cut = carriedOver(newGame(EUROPEAN, ["b2", "c2"], { finish: ["b6"] }), ENGLISH.board);
  assert.deepEqual([[...cut.start], cut.goal], [["c2"], { pegs: 1 }]);
});

test("a board that loses its only empty hole is given another", () => {
  const game = carriedOver(vacancyGame(EUROPEAN, "b2"), ENGLISH.board);
  assert.deepEqual(allBut(game.board, game.start), ["d4"]);
});

test("every named board can be drawn, with its holes where the wheel puts them", () => {
  for (const { board } of BOARD_NAMES.map(namedGame)) {
    const drawing = drawingOf(board);
    assert.equal(codeOf(drawing), shapeCode(board));
    holesOf(drawing).forEach(({ x, y }, index) => {
      assert.ok(Math.hypot(x - board.holes[index].x, y - board.holes[index].y) < 0.01);
    });
  }
});

test("a drawing of any grid and size is read back from its code", () => {
  for (const grid of Object.keys(GRIDS)) {
    for (const side of [1, 2, 16]) {
      const blank = { grid, width: side, height: side, cells: [] };
      const drawing = { ...blank, cells: sheetOf(blank).holes.slice(-128).map(cellOf) };
      assert.deepEqual(drawingOf(shapeFromCode(codeOf(drawing))), drawing);
    }
  }
});

test("a diagonal board's title says so", () => {
  const sheet = sheetOf({ ...BLANK, grid: "diagonal" });
  assert.equal(boardTitle(sheet, "Kite"), "Kite (diagonal)");
  assert.equal(boardTitle(sheetOf(BLANK), "Kite"), "Kite");
});

test("a new board never replaces one of the same shape and name", () => {
  for (const game of [OWN, ENGLISH, OWN]) keepBoard(startLink(game, ""));
  assert.deepEqual(keptLinks(), [toLink(OWN), toLink(ENGLISH)]);
});

test("an edit replaces its board, unless it has both a new shape and a new name", () => {
  keepBoard(startLink(OWN, "B"), keep(OWN, "A"));
  assert.deepEqual(keptLinks(), [startLink(OWN, "B")]);
  keepBoard(startLink(OWN, "B"), keep(OWN, "B"));
  keepBoard(startLink(TRIANGLE, "C"), keep(OWN, "B"));
  assert.deepEqual(keptLinks(), [startLink(OWN, "B"), startLink(TRIANGLE, "C")]);
});

test("an import keeps both of two different boards that share an id", () => {
  const theirs = [[keep(OWN, "A"), { link: startLink(ENGLISH, "A") }]];
  assert.deepEqual([keptBoards.absorb(theirs), keptBoards.absorb(theirs)], [1, 0]);
  assert.equal(keptLinks().length, 2);
});

test("pegs and goal outlast a change of tab, and a named shape keeps the player's name", () => {
  visit("draw", { name: "Gran’s", drawing: drawingOf(ENGLISH.board), link: null }, () => {
    revise(partsFor(OWN));
    for (const tab of ["goal", "shape", "pegs"]) setParams({ tab });
    playDraft(gameOf(params()));
  });
  assert.deepEqual(keptLinks(), [startLink(OWN, "Gran’s")]);
  assert.equal(startLink(currentPlay().game, currentPlay().name), keptLinks()[0]);
});

test("a draft that was left is offered until it is played, and never imposed", () => {
  const reopen = (work) => visit("solve", partsFor(ENGLISH), work);
  assert.equal(reopen(() => revise(partsFor(OWN))).unfinished, null);
  assert.equal(reopen().link, toLink(ENGLISH));
  reopen(() => {
    takeUnfinished();
    undo();
    assert.equal(params().link, toLink(ENGLISH));
    revise(partsFor(OWN));
  });
  reopen(() => {
    takeUnfinished();
    playDraft(gameOf(params()));
  });
  assert.equal(toLink(currentPlay().game), toLink(OWN));
  assert.equal(reopen().unfinished, null);
});

test("an edit that was left is offered for its own board alone", () => {
  const edit = { edited: keep(OWN, ""), drawing: drawingOf(OWN.board) };
  visit("draw", edit, () => revise({ drawing: BLANK }));
  const fresh = visit("draw", { drawing: BLANK, ...partsFor(TRIANGLE) }, () => playDraft(TRIANGLE));
  assert.equal(fresh.unfinished, null);
  assert.deepEqual(keptLinks(), [toLink(OWN), toLink(TRIANGLE)]);
  assert.deepEqual(visit("draw", edit).unfinished.drawing, BLANK);
});

/** Edits a kept board whose game has one jump, and gives it the name "New". */
function renameInPlay(work) {
  const edited = keep(ENGLISH, "Old");
  begin(ENGLISH, { name: "Old" });
  play("d2-d4");
  const { id } = currentPlay();
  const parts = { link: startLink(ENGLISH, "Old"), name: "Old" };
  visit("draw", { edited, drawing: drawingOf(ENGLISH.board), ...parts }, () => {
    setParams({ name: "New", isChanged: true });
    work();
  });
  return id;
}

for (const [way, work] of Object.entries({
  Back: () => {},
  Play: () => playDraft(ENGLISH),
  "Back, with another game on view": () => begin(TRIANGLE),
})) {
  test(`a board that is renamed and left by ${way} has the name, and its game in progress`, () => {
    const id = renameInPlay(work);
    assert.deepEqual(keptLinks(), [startLink(ENGLISH, "New")]);
    assert.equal(gameLeftOn(keptLinks()[0]).id, id);
    openSaved(id);
    play("b3-d3");
    const { name, game } = currentPlay();
    assert.deepEqual([currentPlay().id, name, game.jumps.length], [id, "New", 2]);
  });
}

test("a new name on a new shape leaves the kept board as it was", () => {
  renameInPlay(() => revise({ drawing: drawingOf(EUROPEAN) }));
  assert.deepEqual([keptLinks(), currentPlay().name], [[startLink(ENGLISH, "Old")], "Old"]);
});

test("a stroke does what its first hole does, and is undone as one", () => {
  visit("solve", { holes: ["b"] }, () => {
    for (const hole of "abc") paint(params().holes, hole, hole === "a", (holes) => ({ holes }));
    assert.deepEqual(params().holes, ["a", "b", "c"]);
    undo();
    assert.deepEqual([params().holes, params().past], [["b"], []]);
  });
});

test("a board's tile goes back only to a free game with its usual start and goal", () => {
  games.open();
  play("d2-d4");
  const { id } = currentPlay();
  begin(OWN);
  begin(newGame(ENGLISH.board, ENGLISH.start));
  begin(ENGLISH, { name: "Gran’s" });
  begin(ENGLISH, { mode: { kind: "complement" } });
  assert.equal(gameLeftOn(toLink(ENGLISH)).id, id);
  assert.equal(gameLeftOn(toLink(TRIANGLE)), null);
});

test("a drawing is kept once it has a name, and playing it keeps no second one", () => {
  const drawing = drawingOf(TRIANGLE.board);
  visit("draw", { drawing, link: null }, () => {
    for (const name of ["O", "", "Oak"]) setParams({ name, isChanged: true });
    assert.deepEqual(keptLinks(), [startLink(TRIANGLE, "Oak")]);
    playDraft(vacancyGame(TRIANGLE.board, "5"));
  });
  assert.deepEqual(keptLinks(), [startLink(vacancyGame(TRIANGLE.board, "5"), "Oak")]);
  const cells = drawing.cells.slice(1);
  visit("draw", { drawing: { ...drawing, cells }, link: null }, () => setParams({ name: "Elm" }));
  assert.equal(parseLink(keptLinks()[1]).board, codeOf({ ...drawing, cells }));
});

test("an edit that is left and entered again, as by Back and Forward, is still of the one board", () => {
  const parts = {
    edited: keep(OWN, "Oak"),
    drawing: drawingOf(OWN.board),
    link: startLink(OWN, "Oak"),
  };
  visit("draw", { ...parts, name: "Elm" });
  visit("draw", { ...parts, name: "Ash" }, () => playDraft(OWN));
  assert.deepEqual(keptLinks(), [startLink(OWN, "Ash")]);
});

test("an empty board is not kept, whatever its name", () => {
  visit(
    "draw",
    { drawing: drawingOf(ENGLISH.board), ...partsFor(newGame(ENGLISH.board, [])) },
    () => setParams({ name: "Oak" }),
  );
  assert.deepEqual(keptLinks(), []);
});
