// The wheel's tests read the same vectors.

import assert from "node:assert/strict";
import { test } from "node:test";
import tables from "generated/test-tables";
import { layOut } from "../../../site/js/board/layout.js";
import { shapeCode, shapeFromCode } from "../../../site/js/game/board.js";
import { gameToData, legalJumps, playJumps } from "../../../site/js/game/game.js";
import { boardNameIn, nameFields } from "../../../site/js/game/given-names.js";
import { parseLink, skimLink, toLink } from "../../../site/js/game/link.js";
import { BOARD_NAMES, namedGame } from "../../../site/js/game/named-boards.js";
import { knownGame, learnBoard, recallBoards } from "../../../site/js/solver/boards.js";
import first from "../../fixtures/links.json";
import second from "../../fixtures/links-2.json";
import saves from "../../fixtures/saves-1.json";
import { store } from "../stage.js";

const good = [...first.good, ...second.good];

test("a table saved by the first release opens its game, in a frame around every hole", () => {
  const key = "table:s7x7-3ignke8";
  store(key, saves[`pegsolitaire:${key}`]);
  recallBoards();
  const { board } = knownGame(good.find(({ link }) => link.includes("s7x7-3ignke8")).link);
  const { left, top, width, height } = layOut(board);
  assert.ok(
    board.holes.every(({ x, y }) => x > left && x < left + width && y > top && y < top + height),
  );
});

test("every stored link opens, and is written back unchanged", () => {
  for (const { about, link, game, name = "" } of good) {
    learnBoard(tables[link]);
    assert.deepEqual(gameToData(knownGame(link)), game, about);
    assert.equal(boardNameIn(link), name, about);
    assert.equal(toLink(knownGame(link), nameFields(name)), link, about);
  }
});

test("a shape's code is the wheel's, and gives the shape back", () => {
  for (const { grid, shape, code } of Object.values(tables).filter(({ name }) => !name)) {
    assert.equal(shapeCode({ grid, shape }), code);
    assert.deepEqual(shapeFromCode(code), { grid, shape });
  }
});

test("a bad link is refused for its own fault", () => {
  for (const { about, link, fault } of [...first.bad, ...second.bad]) {
    assert.throws(() => knownGame(link), { kind: fault }, about);
  }
});

test("a whole link opens whatever punctuation follows it", () => {
  for (const { link } of good) {
    for (const ending of second.endings) {
      assert.deepEqual(parseLink(`https://pegs.example/${link}${ending}`), parseLink(link));
    }
  }
});

test("every named board has a link of version 1, which needs no solver", () => {
  for (const game of BOARD_NAMES.map(namedGame)) {
    assert.match(toLink(game), /^#1\./);
    assert.equal(knownGame(toLink(game)).board, game.board);
  }
});

test("a skimmed link tells starts and names apart, whatever was played", () => {
  const starts = BOARD_NAMES.map(namedGame).flatMap((game) =>
    ["", "Mine", "Another"].map((name) => {
      const played = playJumps(game, [legalJumps(game)[0].text]);
      const [fresh, begun] = [game, played].map((each) => skimLink(toLink(each, nameFields(name))));
      assert.deepEqual([fresh.hasJumps, begun.hasJumps, begun.start], [false, true, fresh.start]);
      return fresh.start;
    }),
  );
  assert.equal(new Set(starts).size, starts.length);
});
