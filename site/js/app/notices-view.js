/** Alerts, notices, and how far the solver has got with loading. */

import { html, nothing } from "lit-html";
import {
  isAskedBy,
  isAwaited,
  needsRetry,
  obstacle,
  retry,
  solverState,
} from "../solver/service.js";
import { button } from "../ui/controls.js";
import { t } from "../words/words.js";
import { notices, setAlert, setNotice } from "./notices.js";

/** @import {Notice} from "./notices.js" */

/** @param {Notice} notice @param {() => void} [dismiss] */
function row({ id, values, action }, dismiss = () => {}) {
  const control = action
    ? button(t(action.id), action.run, { look: "small" })
    : button(t("app.dismiss"), dismiss, { icon: "close", look: "quiet icon-only" });
  return html`<div class="notice"><p>${t(id, values)}</p>${control}</div>`;
}

/** @param {{hasSolver?: boolean}} options Without it, the solver's troubles are left out. */
export function alertsView({ hasSolver = true } = {}) {
  const rows = Object.entries(notices.get().alerts).map(([topic, alert]) =>
    row(alert, () => setAlert(topic, null)),
  );
  if (hasSolver && needsRetry()) {
    const id = solverState.get().cause === "load" ? "app.solverNotLoaded" : "app.solverStopped";
    rows.push(row({ id, action: { id: "app.retry", run: retry } }));
  }
  if (hasSolver && obstacle()) {
    rows.push(html`<div class="notice"><p>${t(`app.cannotRun.${obstacle()}`)}</p></div>`);
  }
  return rows.length > 0 ? html`<div class="alerts" role="alert">${rows}</div>` : nothing;
}

export function noticesView({ isPressing = false } = {}) {
  return Object.entries(notices.get().information)
    .filter(([, notice]) => Boolean(notice.isPressing) === isPressing)
    .map(([topic, notice]) => row(notice, () => setNotice(topic, null)));
}

/** Only someone who is waiting for an answer is told of the solver. */
export function loadingView() {
  const { phase, progress, waitingFor, fraction = 0 } = solverState.get();
  if (phase !== "loading" || !(isAwaited() || isAskedBy("screen"))) return nothing;
  const text = t(`app.waiting.${waitingFor ?? "download"}`, { fraction });
  return html`<div class="loading">
    <span>${text}</span>
    <progress aria-label=${t("app.loadingSolver")} value=${progress}></progress>
  </div>`;
}
