import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { visibility } from "../../../site/js/app/visibility.js";
import { everyTurn, imageOf, mirrored } from "../../../site/js/board/orientation.js";
import { offerOnView, startArrivals } from "../../../site/js/features/home/arrival.js";
import { begin, restart, undo } from "../../../site/js/features/play/actions.js";
import { markHelped } from "../../../site/js/features/play/credit.js";
import { mistakes } from "../../../site/js/features/play/mistakes.js";
import { noteSavedGames, results, resultsOn } from "../../../site/js/features/play/results.js";
import { games } from "../../../site/js/features/play/saves.js";
import { RANK } from "../../../site/js/features/play/schedule.js";
import { currentPlay } from "../../../site/js/features/play/state.js";
import { BOARD_NAMES, namedGame } from "../../../site/js/game/named-boards.js";
import { knownGame } from "../../../site/js/solver/boards.js";
import { readBackup, writeBackup } from "../../../site/js/storage/backup.js";
import { DEAD_END, ENGLISH, fixture, TRIANGLE, TRIANGLE_LOSS, TRIANGLE_WIN } from "../games.js";
import { play, played, sitDown } from "../play/setup.js";
import { store, stored } from "../stage.js";

const DAY = 86_400_000;
const clock = { now: Date.parse("2027-03-01T12:00") };
Date.now = () => (clock.now += 1000);

const offered = [];
const offer = (id, waits) => ({ id, waits, rank: RANK[id], label: () => id, open() {} });
startArrivals(() => offered, false);

function comeBackAfter(days) {
  clock.now += days * DAY;
  for (const isVisible of [false, true]) visibility.set({ isVisible });
  return offerOnView()?.id;
}

const pegsOn = ({ board }) => resultsOn(board).map(({ pegs }) => pegs);

beforeEach(() => {
  sitDown();
  offered.length = 0;
});

test("a finished game gives way on a later day, and Undo still brings it back", () => {
  play(...DEAD_END);
  comeBackAfter(0);
  assert.equal(played(), DEAD_END.join(" "));
  comeBackAfter(1);
  assert.equal(played(), "");
  undo();
  assert.equal(played(), DEAD_END.join(" "));
});

test("a game under way is the only suggestion, and one that was left comes before the rest", () => {
  offered.push(offer("daily"));
  play(...DEAD_END.slice(0, 4));
  const { id } = currentPlay();
  assert.equal(comeBackAfter(1), undefined);
  begin(TRIANGLE);
  assert.equal(comeBackAfter(1), `game.${id}`);
  play("4-1");
  restart();
  assert.equal(comeBackAfter(1), "daily");
});

test("a game that was restarted is not suggested", () => {
  play(...DEAD_END.slice(0, 4));
  restart();
  assert.equal(comeBackAfter(1), undefined);
});

test("a refresher that is passed over waits as long again, and leaves room for the rest", () => {
  offered.push(offer("mistake"), offer("refresher", 1));
  assert.equal(comeBackAfter(1), "refresher");
  play("d2-d4");
  assert.equal(offerOnView(), null);
  restart();
  assert.deepEqual([comeBackAfter(2), comeBackAfter(1)], ["mistake", "refresher"]);
});

test("each whole game that is played alone counts once, and outlasts its save", () => {
  sitDown(TRIANGLE);
  play(...TRIANGLE_LOSS);
  undo();
  play("3-8", "12-5", "14-12", "11-13", "4-6");
  restart();
  markHelped();
  play(...TRIANGLE_WIN);
  restart();
  play(...TRIANGLE_WIN);
  for (const [id] of games.entries()) games.remove(id);
  assert.deepEqual([pegsOn(TRIANGLE), pegsOn(ENGLISH)], [[4, 1], []]);
});

test("games that are already saved count, and an import adds results only once", () => {
  play(...DEAD_END);
  const file = writeBackup();
  for (const [id] of results.entries()) results.remove(id);
  for (let round = 0; round < 2; round++) noteSavedGames();
  assert.deepEqual(pegsOn(ENGLISH), [26]);
  sitDown();
  play(...DEAD_END);
  for (let round = 0; round < 2; round++) readBackup(file);
  assert.deepEqual(pegsOn(ENGLISH), [26, 26]);
});

test("the results of 5,000 games take under 100 KB", () => {
  play(...DEAD_END);
  const save = stored(`game:${currentPlay().id}`);
  for (let n = 1; n < 5000; n++) store(`game:g${n}`, { ...save, updated: save.updated - n * 9e6 });
  noteSavedGames();
  assert.equal(resultsOn(ENGLISH.board).length, 5000);
  assert.ok(JSON.stringify(results.entries()).length < 100_000);
  for (let n = 1; n < 5000; n++) localStorage.removeItem(`pegsolitaire:game:g${n}`);
});

test("the results of version 1 are read", () => {
  for (const [key, text] of Object.entries(fixture("progress-1.json")))
    localStorage.setItem(key, text);
  results.refresh("triangle.2027-01");
  assert.deepEqual(pegsOn(TRIANGLE), [8, 4]);
  const { link } = mistakes.get("1a2b3c4");
  assert.equal(knownGame(link).goal.pegs, 4);
});

test("each way round that a board looks the same in takes every jump to a jump", () => {
  const counts = BOARD_NAMES.map(namedGame).map(({ board }) => {
    const ways = everyTurn(board).flatMap((turn) => [turn, mirrored(turn)]);
    const images = ways.flatMap((way) => imageOf(board, way) ?? []);
    const jumps = new Set(board.jumps.map(({ text }) => text));
    for (const image of images) {
      assert.ok(
        board.jumps.every(({ origin, landing }) => jumps.has(`${image[origin]}-${image[landing]}`)),
      );
    }
    return [board.name, images.length];
  });
  const { english, triangle, asymmetric } = Object.fromEntries(counts);
  assert.deepEqual([english, triangle, asymmetric], [8, 6, 2]);
});
