/**
 * Fetches every file that follows the first load: scripts, styles, messages and data. The build turns each
 * `import()` of the page into a call of `importLate` (`pypkg/sitebuild/late.py`).
 */

import { fetchLateWords } from "./words/words.js";

/** The time limit of each try. A call that has failed may be made again. */
const TRY_SECONDS = [6, 18];

/** The addresses that have arrived. @type {Set<string>} */
const arrived = new Set();
/** By address, how often an import has failed. @type {Map<string, number>} */
const failures = new Map();
/** By address, the imports under way, which a second call joins. @type {Map<string, Promise<unknown>>} */
const underWay = new Map();
/** @type {Promise<unknown> | null} */
let styles = null;

/** @param {string[]} names The module, and then the late chunks that it imports.
 * @param {boolean} [hasWords] Whether they show what the first load lacks words and styles for. */
export async function importLate(names, hasWords) {
  const addresses = names.map((name) => new URL(name, import.meta.url).href);
  const [own] = addresses;
  const importing =
    underWay.get(own) ??
    keepTrying((signal) => importAll(addresses, signal)).finally(() => underWay.delete(own));
  underWay.set(own, importing);
  const [module] = await Promise.all([
    importing,
    hasWords && fetchLateWords(),
    hasWords && fetchLateStyles(),
  ]);
  return module;
}

/** @param {(signal: AbortSignal) => Promise<unknown>} attempt @returns {Promise<unknown>} */
async function keepTrying(attempt, [seconds, ...later] = TRY_SECONDS) {
  const limit = new AbortController();
  const timer = setTimeout(() => limit.abort(), seconds * 1000);
  try {
    return await attempt(limit.signal);
  } catch (error) {
    if (later.length === 0) throw error;
  } finally {
    clearTimeout(timer);
    limit.abort();
  }
  return keepTrying(attempt, later);
}

/**
 * An import cannot be stopped, and a browser may remember its failure until a reload. So a failed
 * import is repeated under a new address. The chunks that it imports cannot be given one, and are
 * first fetched into the browser's cache.
 * @param {string[]} addresses @param {AbortSignal} signal
 */
async function importAll(addresses, signal) {
  const [own] = addresses;
  if (addresses.length > 1) await Promise.all(addresses.map((each) => fetchOnce(each, signal)));
  const failed = failures.get(own) ?? 0;
  return new Promise((resolve, reject) => {
    signal.onabort = () => reject(new Error(`${own} took too long`));
    import(failed ? `${own}?${failed}` : own).then(resolve, reject);
  }).catch((error) => {
    failures.set(own, failed + 1);
    throw error;
  });
}

function fetchLateStyles() {
  const link = /** @type {HTMLLinkElement} */ (document.querySelector("link[rel=late]"));
  styles ??= keepTrying(
    (signal) =>
      new Promise((resolve, reject) => {
        const sheet = Object.assign(document.createElement("link"), {
          rel: "stylesheet",
          href: link.href,
        });
        sheet.onload = resolve;
        sheet.onerror = signal.onabort = reject;
        link.after(sheet);
      }),
  );
  return styles.catch((error) => {
    styles = null;
    throw error;
  });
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
