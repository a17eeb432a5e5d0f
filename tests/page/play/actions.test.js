import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { closeScreen, openScreen } from "../../../site/js/app/navigation.js";
import { visibility } from "../../../site/js/app/visibility.js";
import { begin, canRedo, redo, restart, undo } from "../../../site/js/features/play/actions.js";
import { markHelped } from "../../../site/js/features/play/credit.js";
import { games, loadPlay } from "../../../site/js/features/play/saves.js";
import { currentPlay, playState } from "../../../site/js/features/play/state.js";
import { toLink } from "../../../site/js/game/link.js";
import { after, DEAD_END, ENGLISH, TRIANGLE, TRIANGLE_WIN } from "../games.js";
import { store, stored } from "../stage.js";
import { heard, play, played, sitDown, time } from "./setup.js";

const repeat = (action, times) => Array.from({ length: times }, () => action());
const savedLinks = () => games.entries().map(([, { link }]) => link);

beforeEach(() => sitDown());

test("Redo reverses Undo across games", () => {
  play(...DEAD_END.slice(0, 3));
  undo();
  begin(TRIANGLE);
  play(...TRIANGLE_WIN.slice(0, 2));
  repeat(undo, 5);
  assert.deepEqual([currentPlay().game.board, played()], [ENGLISH.board, ""]);
  repeat(redo, 2);
  assert.equal(played(), "d2-d4 d5-d3");
  repeat(redo, 3);
  assert.deepEqual([played(), canRedo()], ["4-1 6-4", false]);
});

test("Undo takes back a Restart, and a second Restart changes nothing", () => {
  play("d2-d4");
  repeat(restart, 2);
  assert.match(heard(), /^Restarted/);
  undo();
  assert.equal(played(), "d2-d4");
});

test("a Restart at the start still gives a fresh, unaided game with nothing to redo", () => {
  play("d2-d4");
  undo();
  markHelped();
  restart();
  assert.deepEqual([currentPlay().helped, canRedo()], [false, false]);
  undo();
  assert.deepEqual(currentPlay().redo, ["d2-d4"]);
});

test("a long line that is left is kept as a game of its own, and a short one is not", () => {
  play(...DEAD_END);
  repeat(undo, 5);
  play("f3-d3");
  assert.match(heard(), /kept in Your games/);
  undo();
  play("b3-d3");
  const kept = [DEAD_END.join(" "), "d2-d4 b3-d3"].map((line) => toLink(after(ENGLISH, line)));
  assert.deepEqual(savedLinks().sort(), kept.sort());
});

test("a game that another tab has played on from is saved apart from it", () => {
  play("d2-d4");
  const key = `game:${currentPlay().id}`;
  const theirs = toLink(after(ENGLISH, "d2-d4 b3-d3"));
  store(key, { ...stored(key), link: theirs });
  markHelped();
  play("f3-d3");
  assert.deepEqual(savedLinks(), [theirs, toLink(after(ENGLISH, "d2-d4 f3-d3"))]);
});

test("time counts from the first jump, in sight of the game, and is saved when the page goes", () => {
  time.now += 9000;
  play("d2-d4");
  time.now += 1000;
  openScreen("settings");
  time.now += 60_000;
  closeScreen();
  time.now += 15_000;
  visibility.set({ isVisible: false });
  assert.equal(loadPlay(currentPlay().id).milliseconds, 16_000);
  time.now += 60_000;
  visibility.set({ isVisible: true });
  time.now += 500;
  const { id } = currentPlay();
  begin(TRIANGLE);
  assert.deepEqual([loadPlay(id).milliseconds, currentPlay().milliseconds], [16_500, 0]);
});

test("the previous game is offered only if it was begun, and Undo returns to it either way", () => {
  begin(TRIANGLE);
  assert.equal(playState.get().lastEvent, null);
  undo();
  play(DEAD_END[0]);
  begin(TRIANGLE);
  assert.equal(playState.get().lastEvent, "replaced");
  undo();
  assert.equal(played(), DEAD_END[0]);
});
