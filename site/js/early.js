// Runs inline, before any other script, and also where they fail or the browser is too old for
// them. It is therefore built for far older ones. index.html has a template for each language.

import { closestOf } from "./words/closest.js";

const templates = Array.from(document.querySelectorAll("template"));
const codes = templates.map((template) => template.lang);
const linked = new URLSearchParams(location.search).get("lang") || "";
const wanted = [chosenLanguage(), linked].concat(navigator.languages || navigator.language);
const own = templates[codes.indexOf(closestOf(codes, wanted))].content;

// The page's script would learn which catalogue it needs only after its own download.
document.head.appendChild(part("link"));

if (isTooOld()) {
  addEventListener("DOMContentLoaded", () => document.body.prepend(part("#too-old")));
} else {
  // Captured, since a script that does not load tells only its own element.
  addEventListener("error", noticeFailure, true);
  addEventListener("unhandledrejection", noticeFailure);
}

/** Read without the settings' collection, whose code may be what has failed. */
function chosenLanguage() {
  try {
    return String(JSON.parse(localStorage["pegsolitaire:settings:all"]).language);
  } catch {
    return "";
  }
}

/** Between them, these came with the oldest versions that the site supports. */
function isTooOld() {
  const hasScripts = "at" in Array.prototype && "inert" in HTMLElement.prototype;
  return !(hasScripts && CSS.supports("selector(:has(a))"));
}

/** @param {Event} event */
function noticeFailure(event) {
  const isFatal = event.target === window || event.target instanceof HTMLScriptElement;
  const page = document.getElementById("page");
  if (!isFatal || !page || page.firstElementChild || document.getElementById("not-started")) return;
  const notice = document.body.appendChild(part("#not-started"));
  notice.querySelector("button")?.addEventListener("click", () => location.reload());
  // The page may get over it after all.
  new MutationObserver(() => notice.remove()).observe(page, { childList: true });
}

/** @param {string} selector */
function part(selector) {
  return document.importNode(/** @type {Element} */ (own.querySelector(selector)), true);
}
