import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { asText } from "../../site/js/game/invalid.js";
import { readBackup, writeBackup } from "../../site/js/storage/backup.js";
import { Collection } from "../../site/js/storage/collection.js";
import { registerCollections, restoreQuarantined } from "../../site/js/storage/collections.js";
import { storageHealth } from "../../site/js/storage/local.js";
import { store, stored, useStorage } from "./stage.js";

const read = ({ text }) => ({ text: asText(text) });
const merge = (ours, theirs) => (ours.text === theirs.text ? ours : null);
const notes = (rules) => new Collection({ kind: "note", read, merge, ...rules });
const quarantinedKeys = () => Object.keys(localStorage).filter((key) => key.includes(":damaged:"));

beforeEach(() => useStorage());

test("invalid data is set aside unchanged, and takes no other value with it", () => {
  const texts = ["{", "null", "[]", '{"text":"no version"}', '{"version":1,"text":7}'];
  for (const [id, text] of texts.entries()) store(`note:${id}`, text);
  store("note:good", { version: 1, text: "fine" });
  assert.deepEqual(notes().entries(), [["good", { text: "fine" }]]);
  assert.deepEqual(
    quarantinedKeys().map((key) => localStorage[key]),
    texts,
  );
});

test("a fault in the page's own reading costs no value, even if the page then writes", () => {
  store("note:a", { version: 1, text: "precious" });
  const faulty = notes({ read: (data) => data.missing.field });
  const before = storageHealth.get().leftUnread;
  assert.equal(faulty.get("a"), null);
  faulty.put("a", { text: "new" });
  assert.ok(storageHealth.get().leftUnread > before);
  const setAside = quarantinedKeys().map((key) => JSON.parse(localStorage[key]).text);
  assert.deepEqual([setAside, notes().get("a")], [["new"], { text: "precious" }]);
});

test("a later version's value stays where it is, and goes into an export", () => {
  const later = { version: 2, words: ["new", "shape"] };
  store("note:a", later);
  const collection = notes();
  registerCollections([collection]);
  assert.equal(collection.get("a"), null);
  collection.put("a", { text: "for this visit" });
  assert.deepEqual([collection.get("a"), stored("note:a")], [{ text: "for this visit" }, later]);

  const file = writeBackup();
  useStorage();
  registerCollections([notes({ migrations: [(data, id) => [[id, data]]], read: (data) => data })]);
  readBackup(file);
  assert.ok(Object.values(localStorage).includes(JSON.stringify(later)));
});

test("what was set aside comes back once it reads, beside what has taken its place", () => {
  store("damaged:note:a:1", { version: 1, text: "old" });
  store("damaged:note:b:1", "{");
  store("note:a", { version: 1, text: "new" });
  const collection = notes();
  registerCollections([collection]);
  restoreQuarantined();
  const texts = collection.entries().map(([, { text }]) => text);
  assert.deepEqual([texts, quarantinedKeys()], [["new", "old"], ["pegsolitaire:damaged:note:b:1"]]);
});

test("what was set aside waits while a later version's value has its place", () => {
  store("damaged:note:a:1", { version: 1, text: "old" });
  store("note:a", { version: 2 });
  registerCollections([notes()]);
  restoreQuarantined();
  assert.deepEqual([quarantinedKeys().length, stored("note:a")], [1, { version: 2 }]);
});

test("what a full storage refuses is held, and written once there is room", () => {
  const collection = notes();
  localStorage.setItem = () => assert.fail("full");
  collection.put("a", { text: "kept" });
  assert.deepEqual([collection.get("a"), storageHealth.get().isSaving], [{ text: "kept" }, false]);
  delete localStorage.setItem;
  collection.put("b", { text: "more" });
  assert.deepEqual([stored("note:a").text, storageHealth.get().isSaving], ["kept", true]);
});

test("a removal makes room at once for what a full storage has refused", () => {
  const collection = notes();
  collection.put("old", { text: "large" });
  const { setItem } = localStorage;
  localStorage.setItem = function (key, text) {
    assert.equal(stored("note:old"), undefined);
    setItem.call(this, key, text);
  };
  collection.put("new", { text: "newest" });
  assert.equal(stored("note:new"), undefined);
  collection.remove("old");
  assert.deepEqual([stored("note:old"), stored("note:new").text], [undefined, "newest"]);
});

test("an open collection's values follow its changes, and another tab's", () => {
  const collection = notes({ kind: "open" });
  collection.put("a", { text: "one" });
  collection.open();
  collection.put("b", { text: "two" });
  collection.remove("a");
  store("open:c", { version: 1, text: "three" });
  collection.refresh("c");
  assert.deepEqual([...collection.values().keys()], ["b", "c"]);
});

test("the browser is asked once to keep storage, when there is first something precious", () => {
  let asked = 0;
  const navigator = { storage: { persist: async () => asked++ } };
  Object.defineProperty(globalThis, "navigator", { value: navigator, configurable: true });
  const collection = notes({ isPrecious: ({ text }) => text !== "" });
  collection.put("a", { text: "" });
  assert.equal(asked, 0);
  collection.put("a", { text: "one" });
  collection.put("a", { text: "two" });
  assert.equal(asked, 1);
  useStorage({ ...localStorage });
  collection.put("a", { text: "on the next visit" });
  assert.equal(asked, 1);
});

test("a value whose key a later version has taken is set aside for it, with a warning", () => {
  store("note:a", { version: 2, text: "theirs" });
  const warnings = storageHealth.get().leftUnread;
  notes().put("a", { text: "ours" });
  assert.ok(storageHealth.get().leftUnread > warnings);
  const later = notes({ migrations: [(data, id) => [[id, data]]] });
  registerCollections([later]);
  restoreQuarantined();
  assert.deepEqual(
    later.entries().map(([, { text }]) => text),
    ["theirs", "ours"],
  );
});

test("a collection that was read ahead opens with every change made since", async () => {
  for (const id of ["kept", "changed", "removed", "theirs"]) {
    store(`note:${id}`, { version: 1, text: "old" });
  }
  store("note:damaged", "{");
  const collection = notes();
  await collection.readAhead();
  assert.deepEqual(quarantinedKeys(), []);
  collection.put("changed", { text: "new" });
  collection.put("added", { text: "new" });
  collection.remove("removed");
  store("note:theirs", { version: 1, text: "new" });
  collection.refresh("theirs");
  collection.open();
  const texts = Object.fromEntries([...collection.values()].map(([id, { text }]) => [id, text]));
  assert.deepEqual(texts, { kept: "old", changed: "new", added: "new", theirs: "new" });
  assert.equal(quarantinedKeys().length, 1);
});

test("an import that changes a value which was read ahead shows when the collection opens", async () => {
  store("note:a", { version: 1, text: "old" });
  const collection = notes({ merge: (_, theirs) => theirs });
  await collection.readAhead();
  collection.absorb([["a", { text: "new" }]]);
  collection.open();
  assert.equal(collection.values().get("a").text, "new");
});
