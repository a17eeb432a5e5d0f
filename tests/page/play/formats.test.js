import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { records } from "../../../site/js/features/play/records.js";
import { games, loadPlay } from "../../../site/js/features/play/saves.js";
import { changeSettings, savedSettings } from "../../../site/js/features/settings/settings.js";
import { newGame } from "../../../site/js/game/game.js";
import { problemKey, toLink } from "../../../site/js/game/link.js";
import { recallBoards } from "../../../site/js/solver/boards.js";
import { readBackup, writeBackup } from "../../../site/js/storage/backup.js";
import { registerCollections } from "../../../site/js/storage/collections.js";
import { after, ENGLISH, fixture, fixtureText, jumpsOf } from "../games.js";
import { store, stored, useStorage } from "../stage.js";

const OLD_MODE = { kind: "free", id: "", title: "", step: 0, text: "", focus: [], par: null };
const WIN = { won: true, pegs: 1, moves: 1, milliseconds: 900 };
const recordIds = () => records.entries().map(([id]) => id);

function storeOldRecord(game, mode) {
  const link = `#${problemKey(game)}`;
  const record = { version: 1, link, name: "", mode: { ...OLD_MODE, ...mode } };
  store(`record:${problemKey(game)}`, { ...record, unaided: WIN, helped: null });
}

registerCollections([games, records, savedSettings]);
beforeEach(() => useStorage());

test("the games of version 1 open whole", () => {
  const texts = fixture("saves-1.json");
  useStorage(texts);
  recallBoards();
  for (const [key, text] of Object.entries(texts).filter(([key]) => key.includes(":game:"))) {
    const { link, redo, milliseconds, best } = JSON.parse(text);
    const play = loadPlay(key.split(":")[2]);
    assert.ok(link.startsWith(toLink(play.game).replace(/\.\w+$/, "")));
    assert.deepEqual([play.redo, play.milliseconds, play.best], [redo, milliseconds, best]);
  }
  assert.equal(games.entries().length, 3);
});

test("a mode of version 1 becomes ids, with no English", () => {
  const modes = [
    [{ kind: "lesson", id: "three", step: 1, title: "2/3 · Three", text: "Clear" }, "three-2", ""],
    [{ kind: "endless", id: "hard", title: "Hard puzzle", par: 7 }, "", "hard"],
    [{ kind: "daily", id: "2026-12-24", title: "Daily puzzle" }, "2026-12-24", ""],
    [{ kind: "complement", title: "Complement d4" }, "", ""],
  ];
  for (const [mode, id, grade] of modes) {
    const save = { link: toLink(ENGLISH), redo: [], milliseconds: 0, best: null, updated: 1 };
    store("game:a", { version: 1, ...save, mode: { ...OLD_MODE, ...mode } });
    assert.deepEqual(games.get("a").mode, { kind: mode.kind, id, grade, par: mode.par ?? null });
  }
});

test("a record of version 1 moves to its step's id, and ticks no other step with that start", () => {
  storeOldRecord(newGame(ENGLISH.board, ["b4", "c4"], ENGLISH.goal), {
    kind: "lesson",
    id: "jump",
  });
  assert.deepEqual(recordIds(), ["lesson.jump-1"]);
  assert.deepEqual(stored("record:lesson.jump-1").unaided, WIN);
});

test("a free game's record of version 1 still ticks the puzzle that has its start", () => {
  storeOldRecord(ENGLISH, {});
  assert.deepEqual(recordIds(), [problemKey(ENGLISH), "course.the-full-board"]);
});

test("an import counts only what is new, and trusts no file's best", () => {
  const [first, second] = [1, 2].map(() => readBackup(fixtureText("export-1.json")).added);
  assert.deepEqual([first.game, first.record, second.game, second.record], [3, 2, 0, 0]);
  assert.equal(games.get("my2m0ltdry9pe0").best, null);
});

test("an imported game whose id is taken is added once, beside the other", () => {
  readBackup(fixtureText("export-1.json"));
  const ours = toLink(after(ENGLISH, "b4-d4"));
  games.put("my2lzxw1y0pgbd", { ...games.get("my2lzxw1y0pgbd"), link: ours, redo: [] });
  const added = [1, 2].map(() => readBackup(fixtureText("export-1.json")).added.game);
  assert.deepEqual([added, games.get("my2lzxw1y0pgbd").link], [[1, 0], ours]);
});

test("five thousand games go through an export and all stay", () => {
  readBackup(fixtureText("export-1.json"));
  const save = games.get("my2lzxw1y0pgbd");
  for (let id = 0; id < 4997; id++) games.put(`old${id}`, { ...save, updated: id });
  const file = writeBackup();
  useStorage();
  assert.equal(readBackup(file).added.game, 5000);
  assert.equal(jumpsOf(loadPlay("old0").game), "d2-d4 f3-d3");
});

for (const name of ["saves-2.json", "saves-3.json", "saves-4.json"]) {
  test(`every game and record of ${name} keeps each field that it holds`, () => {
    useStorage(fixture(name));
    recallBoards();
    for (const [key, text] of Object.entries(fixture(name))) {
      const [, kind, id] = key.split(":");
      // `finding` was the solver's own answer to a question that Review has replaced.
      const { version, finding: _, ...fields } = JSON.parse(text);
      const collection = { game: games, record: records }[kind];
      if (!collection || version === 1) continue;
      const read = JSON.parse(JSON.stringify(collection.get(id)));
      assert.deepEqual(read, { ...read, ...fields }, key);
    }
  });
}

test("no game of version 3 had pegs put back", () => {
  useStorage(fixture("saves-3.json"));
  assert.deepEqual(new Set(games.entries().map(([, save]) => save.isPutBack)), new Set([false]));
});

test("a save whose backward jumps cannot be made is not opened", () => {
  const save = Object.values(fixture("saves-4.json"))
    .map((text) => JSON.parse(text))
    .find((each) => each.isPutBack);
  store("game:sound", save);
  store("game:bad", { ...save, solution: { ...save.solution, back: ["d2-d4"] } });
  assert.deepEqual([loadPlay("sound").solution, loadPlay("bad")], [save.solution, null]);
});

test("a win of version 2 gets the earliest day on which it can have been", () => {
  const mode = { kind: "daily", id: "2027-01-01", grade: "", par: 1 };
  const record = { version: 2, link: toLink(ENGLISH), name: "", mode, unaided: WIN, helped: null };
  store("record:daily.2027-01-01", { ...record, wonAt: Date.parse("2027-01-01T21:30-08:00") });
  assert.equal(records.get("daily.2027-01-01").wonOn, "2027-01-01");
});

test("an import brings its settings, except those that were changed here", () => {
  changeSettings({ theme: "dark", pace: "slow" });
  const file = writeBackup();
  useStorage();
  changeSettings({ sound: false, pace: "quick" });
  readBackup(file);
  const { theme, sound, pace } = savedSettings.get("all");
  assert.deepEqual([theme, sound, pace], ["dark", false, "quick"]);
});
