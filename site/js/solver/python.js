// Starts Pyodide from downloaded files: from the beginning, or from where an earlier visit got to.

import { installWheel } from "./install.js";

/** @import { PyodideAPI } from "pyodide" */
/** @import { Contents } from "./download.js" */
/** @import { InstalledFile, Start } from "./kept-start.js" */

/**
 * @typedef {object} Python
 * @property {(requests: string) => string} exchange the wheel's
 * @property {(tables: Contents) => void} addTables puts them where the wheel looks
 */

/** @typedef {Awaited<ReturnType<typeof compile>>} Runtime */

const ENTRY = "pegsolitaire.worker";

/** @param {Contents} files */
export async function compile(files) {
  const parts = Promise.all([
    WebAssembly.compile(find(files, /\.wasm$/).bytes),
    importModule(find(files, /^pyodide\.mjs$/).bytes),
    importModule(find(files, /\.asm\.mjs$/).bytes),
  ]);
  // Pyodide starts a small module of its own as it is imported.
  const [wasm, { loadPyodide }, script] = await Promise.race([parts, strayRejection()]);
  return { files, wasm, loadPyodide, createPyodideModule: script.default };
}

/**
 * micropip leaves Python holding JavaScript objects, which no snapshot can. So a second Python
 * resumes from before micropip ran, and it is that one which imports the wheel and is kept.
 * @param {Runtime} runtime
 * @param {() => void} onInstalling
 * @returns {Promise<{python: Python, start: Start | null}>} `start` is for `resumePython`
 */
export async function startPython(runtime, onInstalling) {
  const first = await boot(runtime, { _makeSnapshot: true });
  const bare = snapshotOf(first);
  onInstalling();
  const wheels = [/^micropip-/, /^pegsolitaire-/].map((name) => find(runtime.files, name));
  await installWheel(first, wheels[0], wheels[1]);
  const files = filesIn(first, sitePackages(first));
  const second = bare && (await resume(runtime, { memory: bare, files }, true).catch(() => null));
  second?.runPython(`import ${ENTRY}`);
  const memory = second && snapshotOf(second);
  return { python: importWheel(second ?? first), start: memory && { memory, files } };
}

/**
 * @param {Runtime} runtime
 * @param {Start} start
 */
export async function resumePython(runtime, start) {
  return importWheel(await resume(runtime, start, false));
}

/**
 * @param {Runtime} runtime
 * @param {Start} start
 * @param {boolean} isToBeKept
 */
async function resume(runtime, { memory, files }, isToBeKept) {
  const pyodide = await boot(runtime, { _loadSnapshot: memory, _makeSnapshot: isToBeKept });
  const folders = files.map(({ path }) => path.slice(0, path.lastIndexOf("/")));
  for (const folder of new Set(folders)) pyodide.FS.mkdirTree(folder);
  for (const { path, bytes } of files) pyodide.FS.writeFile(path, bytes);
  return pyodide;
}

/**
 * @param {PyodideAPI} pyodide
 * @returns {Python}
 */
function importWheel(pyodide) {
  return {
    exchange: pyodide.pyimport(ENTRY).exchange,
    addTables(tables) {
      for (const [path, bytes] of tables) {
        pyodide.FS.writeFile(`${sitePackages(pyodide)}/${path}`, bytes);
      }
    },
  };
}

/** @param {Contents} tables @returns {Promise<Contents>} */
export async function unpackAll(tables) {
  /** @type {Contents} */
  const whole = new Map();
  for (const [path, bytes] of tables) {
    whole.set(path, new Uint8Array(await unpacked(bytes).arrayBuffer()));
  }
  return whole;
}

/**
 * @param {Runtime} runtime
 * @param {{_makeSnapshot: boolean, _loadSnapshot?: Uint8Array}} options
 * @returns {Promise<PyodideAPI>}
 */
async function boot({ files, wasm, loadPyodide, createPyodideModule }, options) {
  /** @param {RegExp} pattern */
  const bytes = (pattern) => find(files, pattern).bytes;
  const failure = instantiateFrom(wasm);

  // Pyodide takes addresses rather than contents. This hands it the library that has been
  // downloaded and checked, and keeps it off the network.
  const network = self.fetch;
  self.fetch = async (url) =>
    String(url).endsWith(".zip") ? unpacked(bytes(/^python_stdlib/)) : new Response();
  try {
    const loading = loadPyodide({
      indexURL: new URL(".", import.meta.url).href,
      lockFileContents: new TextDecoder().decode(bytes(/-lock\.json$/)),
      createPyodideModule,
      ...options,
    });
    const pyodide = await Promise.race([loading, failure, strayRejection()]);
    // From here on, a rejection is a fault that the console must show.
    self.onunhandledrejection = null;
    return pyodide;
  } finally {
    self.fetch = network;
  }
}

/** Rejects with the next failure that Pyodide leaves unhandled. @returns {Promise<never>} */
function strayRejection() {
  return new Promise((_, reject) => {
    self.onunhandledrejection = (event) => {
      event.preventDefault();
      reject(event.reason);
    };
  });
}

/**
 * Gives Pyodide a module that was compiled while its scripts loaded. Where wasm fails to start,
 * Pyodide only logs a warning and waits for ever, so this also gives a promise that rejects.
 * @param {WebAssembly.Module} module
 * @returns {Promise<never>}
 */
function instantiateFrom(module) {
  return new Promise((_, reject) => {
    WebAssembly.instantiateStreaming = async (_response, imports) => {
      const instance = WebAssembly.instantiate(module, imports);
      instance.catch(reject);
      return { module, instance: await instance };
    };
  });
}

/**
 * Null if it cannot be made: snapshots are experimental, and only save time.
 * @param {PyodideAPI} pyodide
 */
function snapshotOf(pyodide) {
  try {
    const memory = pyodide.makeMemorySnapshot();
    // The end has never been used, and new memory is zeros too.
    const words = new Uint32Array(memory.buffer);
    let length = words.length;
    while (words[length - 1] === 0) length--;
    return memory.subarray(0, 4 * length);
  } catch {
    return null;
  }
}

/**
 * @param {PyodideAPI} pyodide
 * @param {string} folder
 * @returns {InstalledFile[]}
 */
function filesIn(pyodide, folder) {
  const { FS } = /** @type {{FS: any}} */ (pyodide);
  /** @type {string[]} */
  const names = FS.readdir(folder);
  return names.flatMap((name) => {
    if (name === "." || name === "..") return [];
    const path = `${folder}/${name}`;
    if (FS.isDir(FS.stat(path).mode)) return filesIn(pyodide, path);
    return [{ path, bytes: FS.readFile(path) }];
  });
}

/**
 * @param {PyodideAPI} pyodide
 * @returns {string}
 */
function sitePackages(pyodide) {
  return pyodide.pyimport("site").getsitepackages()[0];
}

/**
 * @param {Contents} files
 * @param {RegExp} pattern
 */
function find(files, pattern) {
  const found = [...files].find(([name]) => pattern.test(name));
  if (!found) throw new Error(`the build has no file like ${pattern}`);
  return { name: found[0], bytes: found[1] };
}

/** @param {Uint8Array<ArrayBuffer>} gzipped */
function unpacked(gzipped) {
  return new Response(new Response(gzipped).body?.pipeThrough(new DecompressionStream("gzip")));
}

/** @param {Uint8Array<ArrayBuffer>} source */
async function importModule(source) {
  const url = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  try {
    return await import(url);
  } finally {
    URL.revokeObjectURL(url);
  }
}
