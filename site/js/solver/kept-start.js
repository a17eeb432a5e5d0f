// Keeps what a first start of Python made, so that later visits need not make it again.
//
// It is one entry in the cache of this script's own folder. That folder's hash covers Pyodide's and
// the wheel's, so the entry belongs to one release and is deleted with it. The entry's bytes are
// the memory, then each file, then an index in JSON, then the index's length.

import { hashOf, joined, openCache, root } from "./download.js";

/**
 * @typedef {{path: string, bytes: Uint8Array}} InstalledFile
 *
 * @typedef {object} Start
 * @property {Uint8Array} memory Python's, once it had imported the wheel
 * @property {InstalledFile[]} files what micropip installed
 */

const url = new URL("kept-start", import.meta.url).href;
const openOwnCache = () => openCache(url.slice(root.href.length));

/** The memory records which of the browser's features Pyodide chose to use. */
function browser() {
  const { userAgent, platform, maxTouchPoints } = /** @type {any} */ (navigator);
  return [userAgent, platform, maxTouchPoints > 1, "Suspending" in WebAssembly].join();
}

/** @returns {Promise<Start | null>} null unless it is whole, and was made by this very browser */
export async function keptStart() {
  try {
    const response = await (await openOwnCache())?.match(url);
    if (!response) return null;
    const bytes = new Uint8Array(await response.arrayBuffer());
    if (response.headers.get("Integrity") !== (await hashOf(bytes))) return null;
    const end = bytes.length - 4;
    const indexLength = new DataView(bytes.buffer).getUint32(end, true);
    /** @type {{browser: string, memory: number, files: [string, number][]}} */
    const index = JSON.parse(new TextDecoder().decode(bytes.subarray(end - indexLength, end)));
    if (index.browser !== browser()) return null;
    let offset = index.memory;
    const files = index.files.map(([path, length]) => {
      offset += length;
      return { path, bytes: bytes.subarray(offset - length, offset) };
    });
    return { memory: bytes.subarray(0, index.memory), files };
  } catch {
    return null;
  }
}

/** @param {Start} start */
export async function keepStart({ memory, files }) {
  try {
    const index = new TextEncoder().encode(
      JSON.stringify({
        browser: browser(),
        memory: memory.length,
        files: files.map(({ path, bytes }) => [path, bytes.length]),
      }),
    );
    const indexLength = new Uint8Array(Uint32Array.of(index.length).buffer);
    const content = joined([memory, ...files.map((file) => file.bytes), index, indexLength]);
    const headers = { Integrity: await hashOf(content) };
    await (await openOwnCache())?.put(url, new Response(content, { headers }));
  } catch {
    // With storage full or blocked, each visit starts from the beginning.
  }
}

export async function forgetStart() {
  await (await openOwnCache())?.delete(url).catch(() => {});
}
