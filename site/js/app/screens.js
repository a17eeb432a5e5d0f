/** Fetches a screen's code on first use, enters and leaves it, and asks and says what it derives. */

import { keepAsking } from "../solver/service.js";
import { follow, slice, together } from "../store/store.js";
import { closeScreen, openScreen, params, screenName } from "./navigation.js";
import { setAlert } from "./notices.js";
import { say } from "./status.js";

/** @import {Question} from "../solver/questions.js" */
/** @import {Message} from "./status.js" */
/**
 * Only `enter` may act. The others are pure functions of the state and the screen's params.
 * @typedef {object} Screen
 * @property {(params: any) => import("./frame.js").Page} view
 * @property {(params: any) => Message} [status] Said whenever it changes.
 * @property {(params: any) => Question<any>[]} [questions] Asked for as long as they are returned.
 * @property {(params: any) => (() => void) | void} [enter] Called on arrival, a reload included.
 *   What it returns is called on leaving.
 */
/** @typedef {Record<string, () => Promise<{screen: Screen}>>} Screens */

const SLOW_MILLISECONDS = 400;
const IDLE_MILLISECONDS = 1500;

const screens = slice("screens", {
  loaded: /** @type {Record<string, Screen>} */ ({}),
  entered: /** @type {string | null} */ (null),
  /** The screen whose code is taking long enough to say so. */
  slow: /** @type {string | null} */ (null),
});

/** Null on the main screen, and while a screen's code is on its way. */
export function activeScreen() {
  const { loaded, entered } = screens.get();
  return entered !== null && entered === screenName() ? loaded[entered] : null;
}

export const isScreenSlow = () => screens.get().slow === screenName();

/** @param {Screens} loaders */
export function startScreens(loaders) {
  /** @type {(() => void) | void} */
  let leave;
  /** @param {string | null} name */
  const arrive = (name) => {
    leave?.();
    leave = undefined;
    screens.set({ entered: null });
    if (name === null) return;
    const screen = screens.get().loaded[name];
    if (!screen) return void load(name, loaders);
    setAlert("screen", null);
    together(() => {
      leave = screen.enter?.(params());
      screens.set({ entered: name });
    });
  };
  const isLoaded = () => (screenName() ?? "") in screens.get().loaded;
  follow(
    () => `${screenName()} ${isLoaded()}`,
    () => arrive(screenName()),
  );
  follow(
    () => JSON.stringify([screenName(), activeScreen()?.status?.(params()) ?? null]),
    (both) => {
      const [, message] = JSON.parse(both);
      if (message !== null) say(message);
    },
  );
  arrive(screenName());
  keepAsking("screen", () => activeScreen()?.questions?.(params()) ?? []);
  addEventListener("online", () => setAlert("screen", null));
  navigator.serviceWorker?.ready.then((own) =>
    setTimeout(loadAll, IDLE_MILLISECONDS, loaders, own),
  );
}

/** Once the site is stored on the device, no tap need wait for a screen's code.
 * @param {Screens} loaders @param {ServiceWorkerRegistration} registration */
async function loadAll(loaders, registration) {
  for (const [name, loader] of Object.entries(loaders)) {
    // A request to the old service worker can keep a new one from taking over.
    if (registration.installing || registration.waiting) return;
    const module = await loader().catch(() => null);
    if (!module) return;
    keep(name, module.screen);
  }
}

/** @param {string} name @param {Screen} screen */
const keep = (name, screen) => screens.set({ loaded: { ...screens.get().loaded, [name]: screen } });

/** @param {string} name @param {Screens} loaders */
async function load(name, loaders) {
  // History may name a screen of another release.
  if (!Object.hasOwn(loaders, name)) return closeScreen();
  const timer = setTimeout(() => screens.set({ slow: name }), SLOW_MILLISECONDS);
  const module = await loaders[name]().catch(() => null);
  clearTimeout(timer);
  together(() => {
    screens.set({ slow: null });
    if (module) keep(name, module.screen);
    else if (screenName() === name) reportNotFetched(name);
  });
}

/** A browser may remember that a module failed until the page is loaded again.
 * @param {string} name */
function reportNotFetched(name) {
  closeScreen();
  const run = () => {
    openScreen(name);
    location.reload();
  };
  setAlert("screen", { id: "app.screenNotFetched", action: { id: "app.reload", run } });
}
