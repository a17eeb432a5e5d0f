/** Draws whichever screen the state names, and sets the title and the focus. */

import { html } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { always } from "../store/store.js";
import { drawInto } from "../ui/draw.js";
import { labels } from "../words/formats.js";
import { language, t } from "../words/words.js";
import { guardDoubleTaps } from "./double-tap.js";
import { frame } from "./frame.js";
import { closeScreen, goBack, navigation, params, screenName } from "./navigation.js";
import { activeScreen, isScreenSlow } from "./screens.js";
import { statusView } from "./status-view.js";

const MAIN = "";
const WAITING = "waiting";
const CONTROLS = "button, a, input[type=text]";
const STEP_FORWARD = ".solution-controls .next";

/** @param {HTMLElement} root @param {() => import("./frame.js").Page} mainView */
export function startShell(root, mainView) {
  /** The name of the screen that the page holds. @type {string | null} */
  let drawn = null;
  /** By screen, the words on the control that was last used. @type {Map<string | null, string>} */
  const leftBy = new Map();
  let spoken = "";
  let isQueued = false;
  /** The words of the alerts and the result that have been brought into view. @type {unknown[]} */
  let shownNews = [];
  const shieldReplacedControl = guardDoubleTaps(root);

  function draw() {
    const screen = activeScreen();
    const isWaiting = screenName() !== null && !screen;
    // The old screen stays for a moment, to save a flicker. It no longer matches the state, so it
    // must take no input.
    root.inert = isWaiting && !isScreenSlow();
    if (root.inert) return;
    const name = isWaiting ? WAITING : (screenName() ?? MAIN);
    const before = drawn;
    const hadFocus = root.contains(document.activeElement);
    const hadStepper = root.querySelector(STEP_FORWARD);
    drawn = name;
    // Removing the focused control would have Chromium restyle the old screen first.
    if (hadFocus && before !== name) /** @type {HTMLElement} */ (document.activeElement).blur();
    const waiting = () => frame({ title: t("app.fetching"), content: "" });
    const page = (isWaiting ? waiting : (screen?.view ?? mainView))(params());
    const place = controlsIn(root).indexOf(/** @type {HTMLElement} */ (document.activeElement));
    const part = (/** @type {unknown} */ view) => keyed(`${name} ${page.key}`, view);
    const status = statusView(page.resting, page.remark);
    drawInto(
      html`<main class=${page.look}>${part(page.before)}${status}${part(page.after)}</main>`,
      root,
    );
    shieldReplacedControl();
    const heading = root.querySelector("h1");
    const stepper = root.querySelector(STEP_FORWARD);
    const lead = stepper ?? boardCursor(root);
    document.title = labels(page.title, t("app.product"));
    // Only on a change, since a translator puts its own language there.
    if (spoken !== language()) document.documentElement.lang = spoken = language();
    if (before !== name) {
      scrollTo(0, 0);
      const entry = navigation.get().isReturning && controlNamed(root, leftBy.get(name));
      if (entry) entry.focus();
      else if (before !== null) focusOn(name === MAIN ? lead : heading);
    } else if ((stepper && !hadStepper) || (hadFocus && !root.contains(document.activeElement))) {
      focusOn(lead ?? controlsIn(root)[place] ?? controlsIn(root).at(-1) ?? heading);
    }
    const news = [...root.querySelectorAll(".alerts .notice, .headline")];
    news
      .find((each) => !shownNews.includes(each.textContent))
      ?.scrollIntoView({ block: "nearest" });
    shownNews = news.map((each) => each.textContent);
  }

  always(() => {
    if (isQueued) return;
    isQueued = true;
    queueMicrotask(() => {
      isQueued = false;
      try {
        draw();
      } catch (error) {
        // A reload would come back to the same screen, so a faulty one must not be left open.
        closeScreen();
        throw error;
      }
    });
  });

  /** @param {Event} event */
  const noteControl = ({ target }) => {
    const control = target instanceof Element && target.closest(CONTROLS);
    if (control) leftBy.set(drawn, control.textContent ?? "");
  };
  root.addEventListener("click", noteControl, { capture: true });
  addEventListener("keydown", ({ key, defaultPrevented, isComposing }) => {
    if (key !== "Escape" || defaultPrevented || isComposing || screenName() === null) return;
    goBack();
  });
}

/** @param {HTMLElement} root */
const controlsIn = (root) => /** @type {HTMLElement[]} */ ([...root.querySelectorAll(CONTROLS)]);

/** @param {HTMLElement} root @param {string | undefined} words */
function controlNamed(root, words) {
  return controlsIn(root).find((control) => words?.trim() && control.textContent === words);
}

/** @param {HTMLElement} root */
function boardCursor(root) {
  return root.querySelector('[data-hole][tabindex="0"]');
}

/** @param {Element | null} element */
function focusOn(element) {
  if (element instanceof HTMLElement) element.focus({ preventScroll: true });
}
