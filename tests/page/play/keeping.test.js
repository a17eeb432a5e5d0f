import assert from "node:assert/strict";
import { test } from "node:test";
import { closeScreen, openScreen } from "../../../site/js/app/navigation.js";
import { begin, restart, takeBack, undo } from "../../../site/js/features/play/actions.js";
import { openLink } from "../../../site/js/features/play/links.js";
import { registerModes } from "../../../site/js/features/play/modes.js";
import { games } from "../../../site/js/features/play/saves.js";
import { adoptImport } from "../../../site/js/features/play/saving.js";
import { changePlay, currentPlay, playState } from "../../../site/js/features/play/state.js";
import { likelyWanted, progressLabel } from "../../../site/js/features/saved/listing.js";
import { newGame } from "../../../site/js/game/game.js";
import { toLink } from "../../../site/js/game/link.js";
import { readBackup, writeBackup } from "../../../site/js/storage/backup.js";
import { newestFirst } from "../../../site/js/storage/collection.js";
import { after, DEAD_END, ENGLISH, TRIANGLE, TRIANGLE_WIN } from "../games.js";
import { store, stored } from "../stage.js";
import { heard, play, played, sitDown, time } from "./setup.js";

const SOLUTION = { jumps: TRIANGLE_WIN, from: 0, step: 1, source: "solver" };

let now = 0;
Date.now = () => ++now;
registerModes({ course: { family: "puzzle" }, lesson: { family: "lesson" } });

test("an idle tab does not write over the solution that another tab has opened", () => {
  sitDown(TRIANGLE);
  const key = `game:${currentPlay().id}`;
  store(key, { ...stored(key), helped: true, solution: SOLUTION });
  changePlay({ milliseconds: 5 });
  assert.deepEqual([stored(key).helped, stored(key).solution], [true, SOLUTION]);
});

test("a game's time is saved when a link replaces it", () => {
  sitDown();
  play("d2-d4");
  const { id } = currentPlay();
  time.now += 7000;
  openLink(toLink(TRIANGLE));
  assert.equal(games.get(id).milliseconds, 7000);
});

test("a link that is opened again offers the progress made on it", () => {
  const link = toLink(after(ENGLISH, "d2-d4"));
  sitDown();
  openLink(link);
  play("f3-d3");
  begin(TRIANGLE);
  openLink(link);
  assert.deepEqual([played(), playState.get().lastEvent], ["d2-d4", "reopened"]);
  takeBack();
  assert.equal(played(), "d2-d4 f3-d3");
});

test("Restart and Undo beside a solution count the pegs on view", () => {
  sitDown(TRIANGLE);
  changePlay({ solution: SOLUTION, helped: true });
  restart();
  undo();
  assert.match(heard(), /13 pegs/);
});

test("the list of games leaves out lesson steps, finished puzzles and untouched starts", () => {
  const small = newGame(ENGLISH.board, ["b4", "c4", "d5"], { pegs: 1 });
  const wanted = [];
  const keep = () => wanted.unshift(currentPlay().id);
  sitDown();
  begin(ENGLISH);
  play("d2-d4");
  keep();
  begin(small);
  keep();
  for (const [kind, id, jumps] of [
    ["lesson", "jump-1", ["b4-d4"]],
    ["course", "won", ["b4-d4", "d5-d3"]],
    ["course", "open", ["c4-a4"]],
    ["course", "open", ["b4-d4"]],
  ]) {
    begin(small, { mode: { kind, id } });
    play(...jumps);
  }
  keep();
  begin(TRIANGLE);
  keep();
  const listed = likelyWanted(newestFirst(games.entries()), currentPlay().id);
  assert.deepEqual([listed.map(([id]) => id), games.entries().length], [wanted, 8]);
});

test("two games on one board are told apart by how they stand", () => {
  const label = (jumps) =>
    progressLabel(after(ENGLISH, jumps), { redo: [], solution: null, best: null });
  assert.match(label("d2-d4"), /last jump d2-d4/);
  assert.match(label(DEAD_END.join(" ")), /no jump left/);
});

test("a link that is opened again and again has one save", () => {
  const link = toLink(after(ENGLISH, "d2-d4"));
  sitDown();
  for (let round = 0; round < 3; round++) {
    openLink(link);
    takeBack();
    openLink(link);
  }
  assert.equal(games.entries().filter(([, save]) => save.link === link).length, 1);
});

test("a game that a later version has rewritten goes on under a new id", () => {
  sitDown();
  play("d2-d4");
  const key = `game:${currentPlay().id}`;
  store(key, { version: 99 });
  play("f3-d3");
  assert.deepEqual(stored(key), { version: 99 });
  assert.equal(stored(`game:${currentPlay().id}`).link, toLink(after(ENGLISH, "d2-d4 f3-d3")));
});

test("a game that was deleted is no longer offered", () => {
  sitDown();
  play("d2-d4");
  const { id } = currentPlay();
  begin(TRIANGLE);
  openScreen("saved");
  games.remove(id);
  closeScreen();
  assert.deepEqual([playState.get().lastEvent, playState.get().earlier], [null, []]);
});

test("an import leaves a game that has only a solution, open or closed", () => {
  for (const field of ["solution", "closedSolution"]) {
    sitDown(TRIANGLE);
    play("4-1");
    const file = writeBackup();
    sitDown();
    changePlay({ [field]: { jumps: DEAD_END, from: 0, step: 3, source: "pasted" } });
    const { id } = currentPlay();
    readBackup(file);
    adoptImport();
    assert.deepEqual([currentPlay().id, games.get(id)[field].step], [id, 3]);
  }
});

test("a later export brings its solution's progress, also to the game on view", () => {
  sitDown(TRIANGLE);
  changePlay({ solution: { ...SOLUTION, step: 7 } });
  const later = writeBackup();
  changePlay({ solution: SOLUTION });
  readBackup(later);
  adoptImport();
  assert.deepEqual([currentPlay().solution.step, games.entries().length], [7, 1]);
  changePlay({ solution: { ...SOLUTION, jumps: ["6-1"] } });
  for (let round = 0; round < 2; round++) readBackup(later);
  assert.equal(games.entries().length, 2);
});
