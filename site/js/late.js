/**
 * Fetches every file that follows the first load: scripts, messages and data. The build turns each
 * `import()` of the page into a call of `importLate` (`pypkg/sitebuild/late.py`).
 */

import { fetchLateWords } from "./words/words.js";

/** The time limit of each try. A call that has failed may be made again. */
const TRY_SECONDS = [6, 18];

/** The addresses that have arrived. @type {Set<string>} */
const arrived = new Set();
/** By address, how often an import has failed. @type {Map<string, number>} */
const failures = new Map();

/** @param {string[]} names The module, and then the late chunks that it imports.
 * @param {boolean} [hasWords] Whether they use messages that the first load lacks. */
export async function importLate(names, hasWords) {
  const addresses = names.map((name) => new URL(name, import.meta.url).href);
  const [module] = await Promise.all([keepTrying(addresses), hasWords && fetchLateWords()]);
  return module;
}

/** @param {string[]} addresses @returns {Promise<unknown>} */
function keepTrying(addresses, [seconds, ...later] = TRY_SECONDS) {
  const trying = tryWithin(addresses, seconds);
  return later.length > 0 ? trying.catch(() => keepTrying(addresses, later)) : trying;
}

/**
 * An import cannot be stopped, and a browser may remember its failure until a reload. So the files
 * are first fetched into the browser's cache, and a failed import is repeated under a new address.
 * @param {string[]} addresses @param {number} seconds
 */
async function tryWithin(addresses, seconds) {
  const limit = new AbortController();
  const timer = setTimeout(() => limit.abort(), seconds * 1000);
  const [own] = addresses;
  try {
    await Promise.all(addresses.map((address) => fetchOnce(address, limit.signal)));
    const failed = failures.get(own) ?? 0;
    return await new Promise((resolve, reject) => {
      limit.signal.onabort = () => reject(new Error(`${own} took too long`));
      import(failed ? `${own}?${failed}` : own).then(resolve, reject);
    }).catch((error) => {
      failures.set(own, failed + 1);
      throw error;
    });
  } finally {
    clearTimeout(timer);
    limit.abort();
  }
}

/** @param {string} address @param {AbortSignal} signal */
async function fetchOnce(address, signal) {
  const isPreloaded = [...document.querySelectorAll("link")].some(({ href }) => href === address);
  if (isPreloaded || arrived.has(address)) return;
  const response = await fetch(address, { signal });
  if (!response.ok) throw new Error(`${address} was refused with ${response.status}`);
  await response.arrayBuffer();
  arrived.add(address);
}
