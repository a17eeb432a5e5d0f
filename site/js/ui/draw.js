/**
 * Renders a template in a page that the browser may have translated. A translator swaps text nodes
 * for `<font>` elements, and lit-html would go on writing to the nodes that it took out. So they
 * are put back for each render. Where nothing changes, the translation then returns; elsewhere the
 * translator finds new text.
 */

import { render } from "lit-html";

/** The children that the page gave to each translated element. @type {Map<Node, Node[]>} */
const originals = new Map();
/** @type {MutationObserver | undefined} */
let observer;

/** @param {unknown} view @param {HTMLElement} root */
export function drawInto(view, root) {
  if (!observer) {
    observer = new MutationObserver(noteTranslations);
    observer.observe(document.body, { childList: true, subtree: true });
  }
  noteTranslations(observer.takeRecords());
  const translated = [...originals]
    .filter(([parent]) => root.contains(parent) || !parent.isConnected)
    .map(([parent, own]) => ({ parent, own, shown: [...parent.childNodes] }));
  for (const { parent, own } of translated) {
    originals.delete(parent);
    setChildren(parent, own);
  }
  const texts = translated.map(({ parent }) => parent.textContent);
  render(view, root);
  const unchanged = translated.filter(
    ({ parent, own }, index) =>
      parent.isConnected && parent.textContent === texts[index] && hasChildren(parent, own),
  );
  for (const { parent, own, shown } of unchanged) {
    // An element that the translator had moved into one of its own would be lost.
    if (own.some((node) => node instanceof Element && !shown.includes(node))) continue;
    setChildren(parent, shown);
    originals.set(parent, own);
  }
  observer.takeRecords();
}

/** Works backwards through the changes to each element that has gained a `<font>`.
 * @param {MutationRecord[]} records */
function noteTranslations(records) {
  for (const { target, addedNodes } of records) {
    const isTranslated = [...addedNodes].some(isFont) && !isFont(target);
    if (!isTranslated || originals.has(target)) continue;
    let own = /** @type {Node[]} */ ([...target.childNodes]);
    for (const change of records.filter((each) => each.target === target).reverse()) {
      own = own.filter((node) => ![...change.addedNodes].includes(node));
      const place = change.previousSibling ? own.indexOf(change.previousSibling) + 1 : 0;
      own.splice(place, 0, ...change.removedNodes);
    }
    originals.set(target, own);
  }
}

/** @param {Node} node */
const isFont = (node) => node.nodeName === "FONT";

/** @param {Node} parent @param {Node[]} nodes */
const hasChildren = ({ childNodes }, nodes) =>
  childNodes.length === nodes.length && nodes.every((node, index) => node === childNodes[index]);

/** Children that are in place are not moved, which would drop the focus.
 * @param {Node} parent @param {Node[]} nodes */
function setChildren(parent, nodes) {
  for (const child of [...parent.childNodes]) if (!nodes.includes(child)) child.remove();
  for (const [index, node] of nodes.entries()) {
    const there = parent.childNodes[index] ?? null;
    if (there !== node) parent.insertBefore(node, there);
  }
}
