// The page's side of the solver: starts the worker, matches replies to requests, and turns every
// way in which the worker can fail into a state that `retry` recovers from.

import { whenReachable } from "./network.js";
import { Watchdog } from "./watchdog.js";

/** @import { Fault, Reply, Step, WorkerMessage, WorkerSettings } from "./messages.js" */

/**
 * @typedef {object} SolverState
 * @property {"idle" | "loading" | "ready" | "failed"} phase
 * @property {number} progress of the whole of loading, from 0 to 1
 * @property {Step | null} waitingFor what it is doing while it loads
 * @property {number} fraction of the download, from 0 to 1
 * @property {boolean} downloaded whether the solver has fetched all that it is going to, which
 *   includes the table that follows its first answer
 * @property {"load" | "crashed" | null} cause why it failed
 * @property {Fault | null} fault why it did not load
 *
 * @typedef {object} RequestOptions
 * @property {number} [priority] the highest runs first
 * @property {AbortSignal} [signal]
 * @property {(value: any) => void} [onProgress] gets the result so far
 *
 * @typedef {object} Job
 * @property {object} message
 * @property {(value: any) => void} resolve
 * @property {(error: unknown) => void} reject
 * @property {((value: any) => void) | undefined} onProgress
 */

// Seconds of silence that mean failure. Python starts in long stretches without a word.
const PATIENCE = { download: 20, python: 90, install: 90, search: 15 };
// The progress at which each step after the download begins.
const PROGRESS_AT = { python: 0.8, install: 0.92 };

export class SolverError extends Error {
  /**
   * @param {string} code `load`, `crashed`, or one of the wheel's
   * @param {string} message for a report, never for the player
   * @param {string} [kind] a fault, `crashed`, or one of the wheel's
   * @param {Record<string, unknown>} [values] what the words for that kind need
   */
  constructor(code, message, kind = code, values = {}) {
    super(message);
    this.name = "SolverError";
    this.code = code;
    this.kind = kind;
    this.values = values;
  }
}

/** @type {SolverState} */
let state = {
  phase: "idle",
  progress: 0,
  waitingFor: null,
  fraction: 0,
  downloaded: false,
  cause: null,
  fault: null,
};
/** @type {Worker | null} */
let worker = null;
/** @type {SolverError | null} */
let failure = null;
let lastId = 0;
let stopWatchingNetwork = () => {};
/** @type {Map<number, Job>} */
const jobs = new Map();
/** @type {Set<(state: SolverState) => void>} */
const listeners = new Set();
const watchdog = new Watchdog(() => fail("the solver stopped responding"));

export const solver = {
  get state() {
    return state;
  },

  /** Whether the browser asks to save data. The solver is then fetched by the first request. */
  get savesData() {
    return Boolean(
      /** @type {{connection?: {saveData?: boolean}}} */ (globalThis.navigator)?.connection
        ?.saveData,
    );
  },

  /** Begin loading ahead of need, unless that has been done or data is to be saved. */
  start() {
    if (state.phase === "idle" && !solver.savesData) launch();
  },

  /** Load again after a failure. Files that arrived whole are not fetched again. */
  retry() {
    if (state.phase === "failed") launch();
  },

  /**
   * @param {(state: SolverState) => void} listener called on each change
   * @returns {() => void} ends the subscription
   */
  subscribe(listener) {
    listeners.add(listener);
    return () => void listeners.delete(listener);
  },

  /**
   * Waits for loading. Rejects with an `AbortError` or a `SolverError`, at once if the solver has
   * failed and has not been retried.
   * @param {string} op
   * @param {object} args
   * @param {RequestOptions} [options]
   * @returns {Promise<any>}
   */
  request(op, args, { priority = 0, signal, onProgress } = {}) {
    const id = ++lastId;
    const abort = () => cancel(id);
    signal?.addEventListener("abort", abort);
    return new Promise((resolve, reject) => {
      if (signal?.aborted) throw abortError();
      if (failure) throw failure;
      const message = { ...args, id, op, priority };
      if (state.phase === "ready") worker?.postMessage(message);
      jobs.set(id, { message, resolve, reject, onProgress });
      if (jobs.size === 1) watchJobs();
      if (state.phase === "idle") launch();
    }).finally(() => signal?.removeEventListener("abort", abort));
  },
};

/** Why this browser can never run the solver, if that is so. */
function obstacle() {
  // Both came with the versions that Pyodide needs.
  if (!("DecompressionStream" in globalThis && "toSorted" in Array.prototype)) return "oldBrowser";
  return typeof WebAssembly === "undefined" ? "noWasm" : null;
}

/** Whether trying again is of no use. @param {SolverState} state */
export const cannotRun = ({ fault }) => fault === "oldBrowser" || fault === "noWasm";

function launch() {
  const lack = obstacle();
  if (lack) return fail("this browser cannot run the solver", lack);
  /** @type {WorkerSettings} */
  const settings = {
    platform: navigator.platform,
    maxTouchPoints: navigator.maxTouchPoints,
    // What an earlier visit kept may be why it failed.
    startsClean: failure?.kind === "start" || failure?.kind === "crashed",
  };
  failure = null;
  stopWatchingNetwork();
  watchdog.expectWithin(PATIENCE.download);
  // The build puts the worker beside this script.
  const script = new URL("worker.js", import.meta.url);
  try {
    // Its name is the one thing that a worker knows before any message.
    worker = new Worker(script, { type: "module", name: JSON.stringify(settings) });
  } catch (error) {
    fail(String(error), "start");
    return;
  }
  const own = worker;
  own.onmessage = (event) => own === worker && receive(event.data);
  own.onerror = (event) => {
    event.preventDefault();
    if (own !== worker) return;
    if (event.message) fail(event.message, "start");
    else fail("the solver's script did not load", "network", script.href);
  };
  const beginning = { progress: 0, fraction: 0, cause: null, fault: null };
  update({ phase: "loading", waitingFor: "download", ...beginning });
}

/** @param {WorkerMessage} message */
function receive(message) {
  switch (message.type) {
    case "alive":
      return noticeDeath(message.lock);
    case "loading":
      return showLoading(message.step, message.fraction);
    case "ready":
      for (const job of jobs.values()) worker?.postMessage(job.message);
      update({ phase: "ready", progress: 1, waitingFor: null });
      return watchJobs();
    case "replies":
      for (const reply of message.replies) deliver(reply);
      return watchJobs();
    case "downloaded":
      return update({ downloaded: true });
    case "failed":
      return fail(message.detail, message.fault, message.url);
  }
}

/**
 * @param {Step} step
 * @param {number} fraction of the download
 */
function showLoading(step, fraction) {
  watchdog.expectWithin(PATIENCE[step]);
  const progress = step === "download" ? fraction * PROGRESS_AT.python : PROGRESS_AT[step];
  update({ waitingFor: step, fraction, progress });
}

/** @param {Reply} reply */
function deliver(reply) {
  const job = jobs.get(reply.id);
  if (!job) return;
  if (reply.type === "progress") {
    notify(job.onProgress, reply.value);
    return;
  }
  jobs.delete(reply.id);
  if (reply.type !== "error") job.resolve(reply.value);
  else job.reject(new SolverError(reply.code, reply.message, reply.kind, reply.values));
}

/** @param {number} id */
function cancel(id) {
  const job = jobs.get(id);
  if (!job) return;
  jobs.delete(id);
  if (state.phase === "ready") worker?.postMessage({ id, op: "cancel" });
  if (jobs.size === 0) watchJobs();
  job.reject(abortError());
}

function watchJobs() {
  if (state.phase !== "ready") return;
  if (jobs.size > 0) watchdog.expectWithin(PATIENCE.search);
  else watchdog.rest();
}

/** @param {string} lock held by the worker for as long as it lives */
function noticeDeath(lock) {
  const own = worker;
  const onFreed = () => {
    if (own !== worker) return;
    if (state.phase !== "ready" || jobs.size > 0) return fail("the solver was stopped");
    // Phones end idle workers to free memory. Nothing was lost, and the next request starts one.
    dismissWorker();
    update({ phase: "idle", progress: 0 });
  };
  navigator.locks.request(lock, onFreed).catch(() => {});
}

/**
 * @param {string} detail
 * @param {Fault} [known] without it, the fault is that of the step under way
 * @param {string} [url] a file that could not be fetched
 */
function fail(detail, known, url) {
  const cause = state.phase === "ready" ? "crashed" : "load";
  const presumed = state.waitingFor === "download" ? "network" : "start";
  const fault = cause === "load" ? (known ?? presumed) : null;
  failure = new SolverError(cause, detail, fault ?? cause);
  if (fault === "network" || fault === "damaged")
    stopWatchingNetwork = whenReachable(url, solver.retry);
  dismissWorker();
  for (const job of jobs.values()) job.reject(failure);
  jobs.clear();
  update({ phase: "failed", waitingFor: null, cause, fault });
}

function dismissWorker() {
  watchdog.rest();
  worker?.terminate();
  worker = null;
}

/** @param {Partial<SolverState>} change */
function update(change) {
  state = { ...state, ...change };
  for (const listener of [...listeners]) notify(listener, state);
}

/**
 * A listener's fault is reported, and does not keep other replies from being delivered.
 * @template T
 * @param {((value: T) => void) | undefined} listener
 * @param {T} value
 */
function notify(listener, value) {
  try {
    listener?.(value);
  } catch (error) {
    reportError(error);
  }
}

function abortError() {
  return new DOMException("the request was cancelled", "AbortError");
}
