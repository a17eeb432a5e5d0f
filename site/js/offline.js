// The page's side of the service worker: installs it, tells it what this visitor needs offline,
// and offers a new release when one is ready.

import { setNotice } from "./app/notices.js";
import { readPref, writePref } from "./offline-prefs.js";
import { cannotRun, solver } from "./solver/client.js";
import { follow } from "./store/store.js";

/** @import { SolverState } from "./solver/client.js" */

// The notice that the site works offline needs no answer, so it is removed after this long.
const NOTICE_MS = 10_000;

const root = () => new URL(".", location.href);

/**
 * Where service workers are missing or refused, the site works, but only online.
 * @param {() => string} language the one wanted, even if this release's file of it is gone
 */
export function startOffline(language) {
  const noteLanguage = () => writePref(root(), "language", language());
  noteLanguage()
    .then(connect)
    .catch(() => {});
  follow(language, () => {
    noteLanguage()
      .then(storeNeededFiles)
      .catch(() => {});
  });
}

/** @param {() => void} run reloads into the new release */
function offerUpdate(run) {
  setNotice("update", { id: "app.updateReady", action: { id: "app.update", run } });
}

function sayOfflineReady() {
  setNotice("offline", { id: "app.offlineReady" });
  setTimeout(() => setNotice("offline", null), NOTICE_MS);
}

/** In this release, and in one that is waiting to take over. */
async function storeNeededFiles() {
  const registration = await navigator.serviceWorker.getRegistration();
  if (registration?.scope !== root().href) return;
  const { installing, waiting, active } = registration;
  for (const worker of [installing, waiting, active]) worker?.postMessage("store");
}

async function connect() {
  const container = navigator.serviceWorker;
  const existing = await container.getRegistration();
  const isFirstVisit = existing?.scope !== root().href || !existing.active;
  const fetched = solverIs(({ downloaded }) => downloaded).then(() => writePref(root(), "solver"));
  // The service worker waits its turn, since its files would delay the first answer.
  const networkIsFree = solver.savesData
    ? null
    : Promise.race([fetched, solverIs((state) => state.fault === "start" || cannotRun(state))]);
  if (isFirstVisit) await networkIsFree;
  const registration = !isFirstVisit && existing ? existing : await container.register("sw.js");

  let isApplying = false;
  const apply = () => {
    isApplying = true;
    if (registration.waiting && container.controller) registration.waiting.postMessage("take-over");
    else location.reload();
  };
  const offerIfWaiting = () => {
    if (registration.waiting && registration.active) offerUpdate(apply);
  };
  const watchInstalling = () => {
    registration.installing?.addEventListener("statechange", offerIfWaiting);
  };
  const introduce = () => container.controller?.postMessage({ script: import.meta.url });
  let isTold = Boolean(await readPref(root(), "told"));
  const tellOnce = () => {
    if (isTold) return;
    isTold = true;
    sayOfflineReady();
    writePref(root(), "told").catch(() => {});
  };

  registration.addEventListener("updatefound", watchInstalling);
  watchInstalling();
  offerIfWaiting();
  container.addEventListener("controllerchange", () => {
    if (isApplying) location.reload();
    else introduce();
  });
  container.onmessage = ({ data }) => {
    if (data === "outdated") offerUpdate(apply);
    if (data === "stored-with-solver") tellOnce();
  };
  // An installed app may stay open for weeks, and browsers look for updates only on navigation.
  const refresh = () => container.register("sw.js").then((own) => own.update());
  addEventListener("online", () => Promise.allSettled([refresh(), storeNeededFiles()]));
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) refresh().catch(() => {});
  });

  await networkIsFree;
  introduce();
  // To save data, the solver may come much later.
  await fetched;
  await storeNeededFiles();
  introduce();
}

/**
 * @param {(state: SolverState) => boolean} isMet
 * @returns {Promise<void>}
 */
function solverIs(isMet) {
  return new Promise((resolve) => {
    if (isMet(solver.state)) return resolve();
    const unsubscribe = solver.subscribe((state) => {
      if (!isMet(state)) return;
      unsubscribe();
      resolve();
    });
  });
}
