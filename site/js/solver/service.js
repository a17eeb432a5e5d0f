/**
 * The one way to put a question to the wheel. Each asker has a name and says which questions it
 * wants answered. A question runs for as long as anyone wants it, and its answer lands in the store
 * under the question itself, so an answer to another position can never be shown by mistake.
 */

import { always, slice, together } from "../store/store.js";
import { cannotRun, SolverError, solver } from "./client.js";
import { PRIORITY } from "./questions.js";

/** @template T @typedef {import("./questions.js").Question<T>} Question */
/**
 * `interrupted` means that the worker failed, and that Retry will ask again. `refused` means that
 * the wheel would not take the question, and `error` says why.
 * @template T
 * @typedef {object} QuestionState
 * @property {"unasked" | "running" | "done" | "cancelled" | "interrupted" | "refused"} status
 * @property {T | null} value The answer, or as much of it as has come.
 * @property {import("../words/words.js").WheelMessage} [error]
 */
/**
 * @typedef {object} Job
 * @property {Question<any>} question
 * @property {Set<string>} askers
 * @property {AbortController} controller
 * @property {Set<() => void>} listeners Called on each change to the question's state.
 */

const MOST_KEPT = 200;
/** @type {QuestionState<never>} */
const UNASKED = { status: "unasked", value: null };

const answers = slice("answers", {
  byKey: /** @type {ReadonlyMap<string, QuestionState<any>>} */ (new Map()),
});

/** How far the worker has got with starting, or why it failed. */
export const solverState = slice("solver", solver.state);

/** The questions that are wanted, by key. @type {Map<string, Job>} */
const jobs = new Map();

/** Gives null, or a promise of an answer that needs no search, or of nothing.
 * @type {(op: string, args: object) => Promise<unknown> | null} */
let lookUp = () => null;

/** @param {typeof lookUp} [known] */
export function followSolver(known = lookUp) {
  lookUp = known;
  solverState.set(solver.state);
  solver.subscribe((now) => {
    solverState.set(now);
    if (now.phase === "loading") askInterruptedAgain();
  });
}

/** @template T @param {Question<T>} question @returns {QuestionState<T>} */
export function stateOf(question) {
  return answers.get().byKey.get(question.key) ?? UNASKED;
}

/** @param {string} asker */
export function isAskedBy(asker) {
  return [...jobs.values()].some(
    ({ question, askers }) => askers.has(asker) && stateOf(question).status === "running",
  );
}

/** Whether the player is waiting for an answer, as against one being sought unasked. */
export function isAwaited() {
  return [...jobs.values()].some(
    ({ question }) => question.priority >= PRIORITY.asked && stateOf(question).status === "running",
  );
}

/**
 * Replaces all that this asker wants. A question that it wanted already is not asked again.
 * @param {string} asker @param {Question<any>[]} wanted
 */
export function want(asker, wanted) {
  together(() => {
    for (const [key, job] of jobs) {
      if (wanted.some((question) => question.key === key)) continue;
      if (job.askers.delete(asker) && job.askers.size === 0) end(job);
    }
    for (const question of wanted) {
      (jobs.get(question.key) ?? begin(question)).askers.add(asker);
    }
  });
}

/** Wants whatever `select` derives from the state. Returns a function that ends this.
 * @param {string} asker @param {() => Question<any>[]} select */
export function keepAsking(asker, select) {
  const stop = always(() => want(asker, select()));
  return () => {
    stop();
    want(asker, []);
  };
}

/**
 * Asks in place of this asker's last question. The promise waits through a failure of the worker
 * for Retry, and gives null if the question is dropped or refused.
 * @template T
 * @param {string} asker @param {Question<T>} question @param {(value: T) => void} [onProgress]
 * @returns {Promise<T | null>}
 */
export function ask(asker, question, onProgress) {
  drop(asker);
  solver.retry();
  want(asker, [question]);
  const job = jobs.get(question.key);
  return new Promise((resolve) => {
    const listener = () => {
      const { status, value } = stateOf(question);
      const isWanted = job?.askers.has(asker) && jobs.get(question.key) === job;
      if (isWanted && status === "running" && value !== null) onProgress?.(value);
      if (isWanted && (status === "running" || status === "interrupted")) return;
      job?.listeners.delete(listener);
      resolve(isWanted && status === "done" ? value : null);
    };
    job?.listeners.add(listener);
    listener();
  });
}

/** @param {string} asker */
export function drop(asker) {
  want(asker, []);
}

/** Why the solver can never run here. Null until something that the player sees depends on it. */
export function obstacle() {
  const isMissed = [...jobs.values()]
    .filter(({ question }) => stateOf(question).status === "interrupted")
    .some(({ question, askers }) => question.priority >= PRIORITY.watching || askers.has("screen"));
  return isMissed && cannotRun(solverState.get()) ? solverState.get().fault : null;
}

export function needsRetry() {
  if (cannotRun(solverState.get())) return false;
  const states = [...answers.get().byKey.values()];
  return (
    solverState.get().phase === "failed" || states.some(({ status }) => status === "interrupted")
  );
}

export function retry() {
  solver.retry();
  askInterruptedAgain();
}

/** Where the browser asks to save data, only the player's own questions may fetch Python. */
export function isSavingData() {
  return solver.savesData && solverState.get().phase === "idle";
}

function askInterruptedAgain() {
  for (const job of jobs.values()) if (stateOf(job.question).status === "interrupted") run(job);
}

/** @param {Question<any>} question */
function begin(question) {
  /** @type {Job} */
  const job = {
    question,
    askers: new Set(),
    controller: new AbortController(),
    listeners: new Set(),
  };
  jobs.set(question.key, job);
  const { status, value } = stateOf(question);
  if (status === "done" && question.isSettled(value)) question.absorb(value);
  else run(job);
  return job;
}

/** What has been found so far stays in the store. @param {Job} job */
function end(job) {
  jobs.delete(job.question.key);
  job.controller.abort();
  const { status, value } = stateOf(job.question);
  if (status === "running" || status === "interrupted") note(job, { status: "cancelled", value });
}

/** @param {Job} job */
async function run(job) {
  const { op, args, priority, absorb } = job.question;
  const { signal } = job.controller;
  /** @param {"running" | "done"} status @param {unknown} value */
  const take = (status, value) => {
    if (signal.aborted) return;
    together(() => {
      absorb(value);
      note(job, { status, value });
    });
  };
  note(job, { status: "running", value: null });
  try {
    // If the file cannot be fetched, the search gives the same verdict.
    const fetching = lookUp(op, args)?.catch(() => null);
    const known = fetching && (await fetching);
    if (known || signal.aborted) return take("done", known);
    const onProgress = (/** @type {unknown} */ value) => take("running", value);
    take("done", await solver.request(op, args, { priority, signal, onProgress }));
  } catch (error) {
    if (signal.aborted) return;
    if (!(error instanceof SolverError)) throw error;
    const { code, kind, values } = error;
    if (code === "load" || code === "crashed") note(job, { status: "interrupted", value: null });
    else note(job, { status: "refused", value: null, error: { kind, values } });
  }
}

/** @param {Job} job @param {QuestionState<any>} state */
function note({ question, listeners }, state) {
  const byKey = new Map(answers.get().byKey);
  byKey.delete(question.key);
  byKey.set(question.key, state);
  const spare = [...byKey.keys()].filter((key) => !jobs.has(key));
  for (const key of spare.slice(0, -MOST_KEPT)) byKey.delete(key);
  answers.set({ byKey });
  for (const listener of [...listeners]) listener();
}
