import assert from "node:assert/strict";
import { test } from "node:test";
import tables from "generated/test-tables";
import { lastRun } from "../../../site/js/board/feedback.js";
import { holeAfterKey } from "../../../site/js/board/keys.js";
import { distance, holeNamed, layOut } from "../../../site/js/board/layout.js";
import { nameSpots } from "../../../site/js/board/names.js";
import { everyTurn, mirrored, oriented, UPRIGHT } from "../../../site/js/board/orientation.js";
import { pointAt, RIM_MARGIN, restingPlaces, rimOf } from "../../../site/js/board/rim.js";
import { boardFromData, GRIDS } from "../../../site/js/game/board.js";
import { jumpTexts } from "../../../site/js/game/game.js";
import { BOARD_NAMES, namedGame } from "../../../site/js/game/named-boards.js";
import { after, ENGLISH, TRIANGLE } from "../games.js";

const drawn = new Map(Object.values(tables).map((data) => [data.code, boardFromData(data)]));
const BOARDS = [...BOARD_NAMES.map((name) => namedGame(name).board), ...drawn.values()];
const views = (board) => everyTurn(board).flatMap((turn) => [turn, mirrored(turn)]);

test("the rim holds all of a board's pegs but one, clear of each other and of the holes", () => {
  for (const board of BOARDS) {
    const rim = rimOf(layOut(board, RIM_MARGIN), board.holes.length);
    const captures = board.names.slice(1).map((over) => ({ over }));
    const pegs = restingPlaces(rim, board, captures).map((place) => pointAt(rim, place));
    for (const [index, peg] of pegs.entries()) {
      const gap = (others) => Math.min(...others.map((other) => distance(other, peg)));
      assert.ok(gap(pegs.slice(0, index)) > rim.size * 0.99, board.code);
      assert.ok(gap(board.holes) > 0.5 + rim.size / 2, board.code);
    }
  }
});

test("captured pegs lie in one row about the bottom of the rim", () => {
  const { board, jumps } = after(ENGLISH, "d2-d4 b3-d3 c1-c3 c4-c2");
  const rim = rimOf(layOut(board, RIM_MARGIN), board.holes.length);
  assert.deepEqual(restingPlaces(rim, board, jumps), [3, 1, -1, -3]);
});

test("a square grid turns by quarters and a triangle by thirds, clockwise", () => {
  const topHole = (board, turn) =>
    oriented(board, turn).holes.reduce((a, b) => (b.y < a.y ? b : a));
  const tops = ({ board }) => everyTurn(board).map((turn) => topHole(board, turn).name);
  assert.deepEqual(tops(ENGLISH), ["c1", "a3", "c7", "g3"]);
  assert.deepEqual(tops(TRIANGLE), ["1", "11", "15"]);
});

test("a mirror swaps left and right as they are seen, however the board is turned", () => {
  for (const { board } of [ENGLISH, TRIANGLE]) {
    for (const view of views(board)) {
      const [before, seen] = [oriented(board, view), oriented(board, mirrored(view))];
      for (const { name, x, y } of before.holes) {
        assert.ok(distance(holeNamed(seen, name), { x: -x, y }) < 0.001);
      }
    }
  }
  assert.deepEqual(mirrored(mirrored(UPRIGHT)), UPRIGHT);
});

test("arrow keys go the way that they point and reach every hole, in every view", () => {
  const keys = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
  for (const board of BOARDS) {
    for (const view of views(board)) {
      const { holes } = oriented(board, view);
      const reached = new Set([holes[0]]);
      for (const from of reached) {
        for (const [key, [dx, dy]] of Object.entries(keys)) {
          const to = holeAfterKey(holes, from, key);
          assert.ok(to === from || (to.x - from.x) * dx + (to.y - from.y) * dy > 0.5);
          reached.add(to);
        }
      }
      assert.equal(reached.size, holes.length, board.code);
    }
  }
});

test("a run is the last jumps that one peg has made", () => {
  const { jumps } = after(TRIANGLE, "4-1 6-4 1-6 7-2 13-4 2-7 10-8 7-9 15-13 12-14 6-13 14-12");
  assert.deepEqual(jumpTexts(lastRun(jumps)), ["14-12"]);
  const run = after(ENGLISH, "d2-d4 b3-d3 c1-c3 c4-c2 e1-c1 c1-c3").jumps;
  assert.deepEqual(jumpTexts(lastRun(run)), ["e1-c1", "c1-c3"]);
  assert.deepEqual(lastRun([]), []);
});

test("every hole's name can be read off the wood, however the board is turned", () => {
  for (const given of BOARDS) {
    for (const view of views(given)) {
      const board = oriented(given, view);
      const spots = nameSpots(board, view.degrees);
      for (const hole of board.holes) {
        assert.ok(
          spots.every((spot) => distance(spot, hole) > 0.49),
          board.code,
        );
        const own = GRIDS[board.grid].isTriangular
          ? spots.filter((spot) => distance(spot, hole) < 0.55)
          : spots.filter(({ x, y }) => x === hole.x || y === hole.y);
        const texts = own.map(({ text }) => text).sort();
        assert.equal(texts.reverse().join(""), hole.name, board.code);
      }
    }
  }
});
