/** What the page's logic needs in place of a browser: storage, English words and a solver to script. */

import { solver } from "../../site/js/solver/client.js";
import { fetchLateWords, speak } from "../../site/js/words/words.js";

const PREFIX = "pegsolitaire:";

/** As the real one does, it lists its items as its own keys. */
class FakeStorage {
  getItem(key) {
    return Object.hasOwn(this, key) ? this[key] : null;
  }
  setItem(key, text) {
    this[key] = text;
  }
  removeItem(key) {
    delete this[key];
  }
}

/** Empties storage, and then stores these texts under their whole keys. */
export function useStorage(items = {}) {
  globalThis.localStorage = Object.assign(new FakeStorage(), items);
}

/** The stored value under `KIND:ID`, or undefined. */
export function stored(key) {
  const text = localStorage.getItem(PREFIX + key);
  return text === null ? undefined : JSON.parse(text);
}

export function store(key, value) {
  localStorage.setItem(PREFIX + key, typeof value === "string" ? value : JSON.stringify(value));
}

/** Every request that has reached the worker, each with `progress`, `answer` and `fail` to call. */
export const requests = [];

solver.request = (op, args, { priority, signal, onProgress }) =>
  new Promise((answer, fail) => {
    signal.addEventListener("abort", () => fail(new DOMException("cancelled", "AbortError")));
    requests.push({ op, args, priority, signal, progress: onProgress, answer, fail });
  });

/** Lets promises that are ready run. */
export const settle = () => new Promise((resolve) => setImmediate(resolve));

globalThis.navigator ??= {};
useStorage();
await speak("en");
await fetchLateWords();

/** The texts that a template has been given, in their order. */
export function textOf(view) {
  if (typeof view === "string") return view;
  const parts = Array.isArray(view) ? view : view?.values;
  return Array.isArray(parts) ? parts.map(textOf).join(" ") : "";
}
