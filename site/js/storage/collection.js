/**
 * A collection holds saved values of one kind, each under its own key. So one damaged value takes no
 * other with it, and two tabs never write over each other's lists.
 *
 * Actions use `get`, which reads storage afresh. Views use `values`, which reads the store, where
 * `open` has put the collection's contents and keeps them current.
 */

import { asJson, asObject, demand, InvalidDataError } from "../game/invalid.js";
import { LinkError } from "../game/link.js";
import { slice, together } from "../store/store.js";
import {
  keysAfter,
  readText,
  removeOnceSaved,
  removeText,
  storageHealth,
  writeText,
} from "./local.js";
import { askToPersist } from "./persist.js";
import { quarantine, setAside } from "./quarantine.js";

/**
 * @template T
 * @typedef {object} CollectionRules
 * @property {string} kind
 * @property {(data: Record<string, any>) => T} read Throws InvalidDataError if the data is unsound.
 * @property {(value: T) => unknown} [replay] The slow checks, which listing a collection leaves out.
 * @property {((data: Record<string, any>, id: string) => [string, object][])[]} [migrations] The
 *   first turns a value of version 1 into values of version 2, with their ids, and so on.
 * @property {(ours: T, theirs: T) => T | null} [merge] Null keeps both, under different ids.
 * @property {(value: T) => T} [distrust] Drops the claims of a value that comes from a file.
 * @property {(value: T) => boolean} [isPrecious] Worth asking the browser to keep for good.
 */

const READ_AT_ONCE = 100;

class LaterVersionError extends Error {}

/** @template {object} T */
export class Collection {
  #rules;
  #mirror;
  /** Values whose key holds something that must stay. This tab goes on with them.
   * @type {Map<string, T>} */
  #held = new Map();
  /** What `readAhead` has read, and nothing has changed since. @type {Map<string, T | null>} */
  #ahead = new Map();
  /** How often a migration has given values new ids. */
  #moves = 0;

  /** @param {CollectionRules<T>} rules */
  constructor(rules) {
    this.#rules = rules;
    this.kind = rules.kind;
    this.version = (rules.migrations?.length ?? 0) + 1;
    const values = /** @type {ReadonlyMap<string, T>} */ (new Map());
    this.#mirror = slice(`collection:${rules.kind}`, { isOpen: false, values });
  }

  /** Empty until the collection is opened. */
  values() {
    return this.#mirror.get().values;
  }

  open() {
    if (this.#mirror.get().isOpen) return;
    const values = this.#readAll(this.#ahead);
    this.#ahead.clear();
    this.#mirror.set({ isOpen: true, values });
  }

  /** Does the reading for `open` a little at a time, since thousands of values would hold up a tap. */
  async readAhead() {
    for (const [index, id] of keysAfter(this.#key("")).entries()) {
      if (index % READ_AT_ONCE === 0) await new Promise((resolve) => setTimeout(resolve));
      if (this.#mirror.get().isOpen) return;
      if (!this.#held.has(id)) this.#ahead.set(id, this.peek(id));
    }
  }

  /** Null if it is missing or cannot be read. A damaged value is quarantined. @param {string} id */
  get(id) {
    return this.#load(id, true);
  }

  /** As `get`, but it changes nothing and reports nothing. @param {string} id */
  peek(id) {
    const text = readText(this.#key(id));
    try {
      return text === null ? null : (new Map(this.#parse(text, id, false)).get(id) ?? null);
    } catch {
      return null;
    }
  }

  /** Every value, read afresh. */
  entries() {
    return [...this.#readAll()];
  }

  /** The texts that this release cannot read, and has left where they are.
   * @returns {[string, string][]} */
  unread() {
    const ids = keysAfter(this.#key("")).filter((id) => this.isTakenByUnread(id));
    return ids.map((id) => [id, readText(this.#key(id)) ?? ""]);
  }

  /** @param {string} id */
  isTakenByUnread(id) {
    return readText(this.#key(id)) !== null && !this.peek(id);
  }

  /** @param {string} id @param {T} value */
  put(id, value) {
    this.#write(id, value);
    this.#reflect(id, value);
  }

  /** @param {string} id */
  remove(id) {
    if (this.#held.delete(id)) setAside(this.#key(id), null);
    else removeText(this.#key(id));
    this.#reflect(id, null);
  }

  /** Another tab has written this value. @param {string} id */
  refresh(id) {
    this.#reflect(id, this.#held.get(id) ?? this.peek(id));
  }

  /** A text from a file or from quarantine, as values with their ids. Null if it does not read.
   * @param {string} text @param {string} id @returns {[string, T][] | null} */
  readOutside(text, id) {
    const { distrust = (value) => value } = this.#rules;
    try {
      return this.#parse(text, id, true).map(([own, value]) => [own, distrust(value)]);
    } catch {
      return null;
    }
  }

  /** Adds values to those here, losing none of either. Returns how many brought anything new.
   * @param {[string, T][]} entries */
  absorb(entries) {
    const { merge = (ours) => ours } = this.#rules;
    /** @type {[string, T][] | undefined} */
    let everything;
    let added = 0;
    /** If its id is taken by another value, an earlier import may have given it a new one.
     * @param {string} id @param {T} theirs */
    const placeOf = (id, theirs) => {
      const ours = this.get(id);
      if (!ours || merge(ours, theirs)) return id;
      everything ??= this.entries();
      return everything.find(([, other]) => merge(other, theirs))?.[0] ?? newId();
    };
    together(() => {
      for (const [own, theirs] of entries) {
        const id = placeOf(own, theirs);
        const ours = this.get(id);
        const merged = (ours && merge(ours, theirs)) ?? theirs;
        if (JSON.stringify(merged) === JSON.stringify(ours)) continue;
        this.#write(id, merged);
        added++;
      }
      if (added > 0 && this.#mirror.get().isOpen) this.#mirror.set({ values: this.#readAll() });
    });
    return added;
  }

  /** @param {string} id */
  #key(id) {
    return `${this.kind}:${id}`;
  }

  /** @param {Map<string, T | null>} [known] */
  #readAll(known) {
    const ids = () => [...keysAfter(this.#key("")), ...this.#held.keys()];
    /** @type {Map<string, T>} */
    const values = new Map();
    const readEach = (/** @type {string[]} */ some) => {
      for (const id of some) {
        const value = known?.get(id) ?? this.#load(id, false);
        if (value) values.set(id, value);
      }
    };
    const [before, moves] = [ids(), this.#moves];
    readEach(before);
    if (this.#moves === moves) return values;
    const read = new Set(before);
    readEach(ids().filter((id) => !read.has(id)));
    return values;
  }

  /** @param {string} id @param {boolean} isThorough @returns {T | null} */
  #load(id, isThorough) {
    const text = readText(this.#key(id));
    if (text === null || this.#held.has(id)) return this.#held.get(id) ?? null;
    try {
      const entries = this.#parse(text, id, isThorough);
      const own = new Map(entries).get(id) ?? null;
      if (entries.length > 1 || !own) this.#move(id, own, entries);
      return own;
    } catch (error) {
      if (isDamage(error)) quarantine(this.#key(id), text);
      else noteUnread();
      this.#reflect(id, null);
      return null;
    }
  }

  /** The new values are written before the old one goes.
   * @param {string} id @param {T | null} own @param {[string, T][]} entries */
  #move(id, own, entries) {
    this.#moves++;
    const { merge = (ours) => ours } = this.#rules;
    for (const [other, value] of entries.filter(([each]) => each !== id)) {
      const there = this.peek(other);
      this.put(other, (there && merge(there, value)) ?? value);
    }
    if (own) return this.put(id, own);
    removeOnceSaved(this.#key(id));
    this.#reflect(id, null);
  }

  /** @param {string} text @param {string} id @param {boolean} isThorough @returns {[string, T][]} */
  #parse(text, id, isThorough) {
    const { read, replay, migrations = [] } = this.#rules;
    const data = asObject(asJson(text));
    demand(Number.isInteger(data.version) && data.version >= 1);
    if (data.version > this.version) throw new LaterVersionError();
    /** @type {[string, object][]} */
    let entries = [[id, data]];
    for (const migrate of migrations.slice(data.version - 1)) {
      entries = entries.flatMap(([own, each]) => migrate(each, own));
    }
    return entries.map(([own, each]) => {
      const value = read(each);
      if (isThorough) replay?.(value);
      return [own, value];
    });
  }

  /** @param {string} id @param {T} value */
  #write(id, value) {
    this.#ahead.delete(id);
    const text = JSON.stringify({ version: this.version, ...value });
    if (this.#rules.isPrecious?.(value)) askToPersist();
    if (!this.#mustStay(id)) return writeText(this.#key(id), text);
    this.#held.set(id, value);
    if (this.#rules.merge) setAside(this.#key(id), text);
    noteUnread();
  }

  /** Whether the key holds what a later version wrote, or what a fault of ours cannot read.
   * @param {string} id */
  #mustStay(id) {
    const text = readText(this.#key(id));
    try {
      if (text !== null) this.#parse(text, id, false);
      return false;
    } catch (error) {
      if (text !== null && isDamage(error)) quarantine(this.#key(id), text);
      return !isDamage(error);
    }
  }

  /** @param {string} id @param {T | null} value */
  #reflect(id, value) {
    this.#ahead.delete(id);
    if (!this.#mirror.get().isOpen) return;
    const values = new Map(this.values());
    if (value) values.set(id, value);
    else values.delete(id);
    this.#mirror.set({ values });
  }
}

function noteUnread() {
  storageHealth.set({ leftUnread: storageHealth.get().leftUnread + 1 });
}

/** @param {unknown} error */
function isDamage(error) {
  const isLater = error instanceof LinkError && error.kind === "future";
  return error instanceof InvalidDataError && !isLater;
}

/** @template {{updated: number}} T @param {Iterable<[string, T]>} entries */
export function newestFirst(entries) {
  return [...entries].sort((a, b) => b[1].updated - a[1].updated);
}

export function newId() {
  return Date.now().toString(36) + Math.random().toString(36).slice(2, 8);
}
