/**
 * Deleting from a list, with undo. A deleted item leaves a row of the same size in its place until
 * the screen is left, so a second tap lands on nothing and every deletion can be taken back.
 */

import { html } from "lit-html";
import { together } from "../store/store.js";
import { button } from "../ui/controls.js";
import { t } from "../words/words.js";
import { params, setParams } from "./navigation.js";
import { say } from "./status.js";

/** @template {object} T @typedef {import("../storage/collection.js").Collection<T>} Collection */

/** @template {object} T @param {Collection<T>} collection @returns {Record<string, T>} */
const removedFrom = (collection) => params().removed?.[collection.kind] ?? {};

/** @template {object} T @param {Collection<T>} collection @param {Record<string, T>} values */
const keepRemoved = (collection, values) =>
  setParams({ removed: { ...params().removed, [collection.kind]: values } });

/** An open collection's values, with those deleted on this screen. Sort them, so that none moves.
 * @template {object} T @param {Collection<T>} collection @returns {[string, T][]} */
export function withRemoved(collection) {
  const values = collection.values();
  const removed = Object.entries(removedFrom(collection)).filter(([id]) => !values.has(id));
  return [...removed, ...values];
}

/** Once the row is drawn again, its last button is the one that reverses what was just done. */
function keepFocusInRow() {
  const row = document.activeElement?.closest(".removable");
  queueMicrotask(() => [...(row?.querySelectorAll("button") ?? [])].at(-1)?.focus());
}

/**
 * @template {object} T
 * @param {Collection<T>} collection @param {string} id @param {string} title
 * @param {(bin: unknown) => unknown} content The row's buttons, given the one that deletes.
 */
export function removableRow(collection, id, title, content) {
  const { [id]: removed, ...others } = removedFrom(collection);
  const isRemoved = removed !== undefined && !collection.values().has(id);
  const remove = () =>
    together(() => {
      const value = collection.values().get(id);
      if (!value) return;
      keepRemoved(collection, { ...removedFrom(collection), [id]: value });
      collection.remove(id);
    });
  const putBack = () => {
    together(() => {
      collection.put(id, removed);
      keepRemoved(collection, others);
    });
    say({ text: "", spoken: t("app.isBack", { title }) });
    keepFocusInRow();
  };
  const press = () => {
    remove();
    // Words on view would push the list down, under a finger that is about to tap again.
    say({ text: "", spoken: t("app.removed", { title }) });
    keepFocusInRow();
  };
  const bin = button(t("app.remove", { title }), press, {
    icon: "remove",
    look: "quiet icon-only",
  });
  const cover = html`<div class="removed">
    <p>${t("app.removed", { title })}</p>${button(t("app.putBack"), putBack, { look: "small" })}
  </div>`;
  return html`<li class="row removable">
    <div class="row" ?inert=${isRemoved}>${content(bin)}</div>${isRemoved ? cover : ""}
  </li>`;
}
