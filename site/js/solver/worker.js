// The solver's Web Worker: loads the wheel, then carries requests to it and replies back.

import files from "generated/runtime";
import { DownloadError, downloadAll, readAllKept } from "./download.js";
import { forgetStart, keepStart, keptStart } from "./kept-start.js";
import { compile, resumePython, startPython, unpackAll } from "./python.js";

/** @import { WorkerMessage, WorkerSettings } from "./messages.js" */
/** @import { Python } from "./python.js" */

// How often the page hears that a silent search or a slow download is still going.
const REPORT_MS = 100;
// The tables follow Python's start by this long. A question that was waiting has had its answer by
// then, unless it is one of those that the tables would speed up.
const TABLES_WAIT_MS = 3000;

const tables = files.filter(({ path }) => path.startsWith("assets/tables-"));
const essentials = files.filter((file) => !tables.includes(file));
/** @type {Partial<WorkerSettings>} */
const settings = JSON.parse(self.name || "{}");

let lastReport = Number.NEGATIVE_INFINITY;

/** @param {WorkerMessage} message */
function send(message) {
  // The first progress must not wait its turn: a download that stalls has no later one.
  if (message.type !== "alive") lastReport = performance.now();
  self.postMessage(message);
}

function isReportDue() {
  return performance.now() - lastReport >= REPORT_MS;
}

/** @param {unknown} error */
function fail(error) {
  const detail = error instanceof Error ? error.message : String(error);
  const { fault = "start", url = undefined } = error instanceof DownloadError ? error : {};
  send({ type: "failed", detail, fault, url });
}

/**
 * Pyodide avoids a feature that can crash iOS. It knows an iPad, which calls itself a Mac, by its
 * touch points, and a worker's navigator has none.
 */
function describeDevice() {
  for (const key of /** @type {const} */ (["platform", "maxTouchPoints"])) {
    if (key in settings) Object.defineProperty(navigator, key, { value: settings[key] });
  }
}

/** The browser frees a lock when its holder dies, which is the only sign the page gets. */
function holdLockForLife() {
  const lock = `pegsolitaire solver ${Math.random()}`;
  const hold = () => new Promise(() => send({ type: "alive", lock }));
  // Refused where storage is blocked; the page's watchdog then has to do.
  navigator.locks?.request(lock, hold).catch(() => {});
}

/** @param {Python["exchange"]} exchange */
function serve(exchange) {
  /** @type {unknown[]} */
  const inbox = [];
  let isScheduled = false;
  // A message to itself lets the page's messages in between slices, without a timer's delay.
  const { port1, port2 } = new MessageChannel();

  function schedule() {
    if (!isScheduled) port2.postMessage(null);
    isScheduled = true;
  }

  port1.onmessage = () => {
    isScheduled = false;
    try {
      const { replies, busy } = JSON.parse(exchange(JSON.stringify(inbox.splice(0))));
      if (replies.length > 0 || isReportDue()) send({ type: "replies", replies });
      if (busy) schedule();
    } catch (error) {
      fail(error);
    }
  };
  self.onmessage = (event) => {
    inbox.push(event.data);
    schedule();
  };
}

/**
 * The solver is right without its tables, only slower, so a failure just waits for a later request.
 * @param {Python} python
 */
async function fetchTables(python) {
  try {
    python.addTables(await unpackAll(await downloadAll(tables, () => {})));
  } catch {
    self.addEventListener("message", () => fetchTables(python), { once: true });
  }
  send({ type: "downloaded" });
}

async function fetchRuntime() {
  const contents = await downloadAll(essentials, (fraction) => {
    if (isReportDue()) send({ type: "loading", step: "download", fraction });
  });
  send({ type: "loading", step: "python", fraction: 1 });
  return compile(contents);
}

/** From what an earlier visit kept, if that works, and otherwise from the beginning. */
async function bringUpPython() {
  const [runtime, kept] = await Promise.all([
    fetchRuntime(),
    settings.startsClean ? null : keptStart(),
  ]);
  if (kept) {
    try {
      return await resumePython(runtime, kept);
    } catch {
      await forgetStart();
    }
  }
  const onInstalling = () => send({ type: "loading", step: "install", fraction: 1 });
  const { python, start } = await startPython(runtime, onInstalling);
  if (start) keepStart(start);
  return python;
}

async function load() {
  holdLockForLife();
  describeDevice();
  if (typeof WebAssembly === "undefined") throw new Error("WebAssembly is switched off");
  const [python, keptTables] = await Promise.all([
    bringUpPython(),
    readAllKept(tables).then((kept) => kept && unpackAll(kept)),
  ]);
  if (keptTables) python.addTables(keptTables);
  serve(python.exchange);
  send({ type: "ready" });
  if (keptTables) send({ type: "downloaded" });
  else setTimeout(() => fetchTables(python), TABLES_WAIT_MS);
}

load().catch(fail);
