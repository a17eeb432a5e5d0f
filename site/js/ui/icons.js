/** Line icons on a 24 by 24 grid. They only ever stand beside or behind a name in words. */

import { html } from "lit-html";

/** @param {number} x @param {number} y @param {number} r */
export const circle = (x, y, r) =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;

const PATHS = {
  undo: "M8.5 5 4 9.5 8.5 14M4 9.5h10.5a5 5 0 0 1 0 10H10",
  redo: "M15.5 5 20 9.5 15.5 14M20 9.5H9.5a5 5 0 0 0 0 10H14",
  restart: "M4.5 4v5h5M4.7 9A8 8 0 1 1 4.3 14.5",
  hint: "M9.5 17.5h5M10.5 21h3M9.5 17.5c0-3.5-3.5-4-3.5-8.5a6 6 0 0 1 12 0c0 4.5-3.5 5-3.5 8.5",
  solve: `${circle(5.5, 18.5, 2)}${circle(18.5, 5.5, 2)}M7.5 18.5h8a3.25 3.25 0 0 0 0-6.5h-7a3.25 3.25 0 0 1 0-6.5h8`,
  link: "M9.5 14.5l5-5M11 7l1.8-1.8a4.2 4.2 0 0 1 6 6L17 13M13 17l-1.8 1.8a4.2 4.2 0 0 1-6-6L7 11",
  menu: "M4 7h16M4 12h16M4 17h16",
  boards: "M9 3.5h6V9h5.5v6H15v5.5H9V15H3.5V9H9ZM12 12h.01",
  back: "M14.5 5.5 8 12l6.5 6.5",
  forward: "M9.5 5.5 16 12l-6.5 6.5",
  close: "M6 6l12 12M18 6 6 18",
  play: "M8 5.5v13L18.5 12Z",
  pause: "M9 6v12M15 6v12",
  reachable: "M6 12.5l4 4 8-9",
  impossible: "M7 7l10 10M17 7 7 17",
  undecided: "M8.7 9a3.3 3.3 0 1 1 5 2.8c-1.2.7-1.7 1.2-1.7 2.4M12 18.2v.01",
  goal: `${circle(12, 12, 8.5)}${circle(12, 12, 4)}M12 12h.01`,
  draw: "M4 20l1-4.5L16 4.5 19.5 8l-11 11ZM13.5 7l3.5 3.5",
  vacancy: "M12 17V3.5M8 7.5l4-4 4 4M8 13.5C1.5 15 3 21 12 21s10.5-6 4-7.5",
  complement: `${circle(12, 17, 3)}M8 12a5.5 5.5 0 1 1 8 0M16 8.5V12h3.5`,
  puzzle: "M12 3.5l2.6 5.5 5.9.8-4.3 4.1 1 6-5.2-2.9-5.2 2.9 1-6L3.5 9.8 9.4 9Z",
  lesson: "M2.5 9.5 12 5l9.5 4.5L12 14ZM6.5 11.5v5c3 2.5 8 2.5 11 0v-5",
  book: "M12 6.5C10 5 7 4.5 3.5 5v13c3.5-.5 6.5 0 8.5 1.5 2-1.5 5-2 8.5-1.5V5C17 4.5 14 5 12 6.5Zv13",
  stairs: "M3.5 5.5H9V12h6v6.5h5.5",
  search: `${circle(10.5, 10.5, 6)}M15 15l5 5`,
  clock: `${circle(12, 13.5, 7.5)}M12 9.5v4l2.5 1.5M9.5 3h5`,
  people: `${circle(9, 8, 3.3)}M3 19.5c.5-7 11.5-7 12 0M15.5 5a3.2 3.2 0 0 1 0 6M18 14.5c1.8.9 2.8 2.5 3 5`,
  cup: "M7.5 4h9v6a4.5 4.5 0 0 1-9 0ZM7.5 6H4c0 3 1 5 3.7 5.3M16.5 6H20c0 3-1 5-3.7 5.3M12 14.5V20M8.5 20h7",
  games: "M4 9h16v11H4ZM6 6.2h12M8.5 3.5h7",
  paste: "M8.5 5H5.5v15.5h13V5h-3M8.5 3.5h7V7h-7ZM9 12h6M9 16h4",
  print: "M7 8.5V4h10v4.5M7 17H4V8.5h16V17h-3M7 13.5h10V20H7Z",
  file: "M12 4v11M7.5 10.5 12 15l4.5-4.5M4.5 16.5V20h15v-3.5",
  settings: `M4 8h8M18 8h2M4 16h2M12 16h8${circle(15, 8, 2.5)}${circle(9, 16, 2.5)}`,
  flag: "M5.5 21V4c5-2.5 8 2.5 13 0v9.5c-5 2.5-8-2.5-13 0",
  calendar: "M4 6h16v14H4ZM4 10.5h16M8.5 3.5v4M15.5 3.5v4M12 15.2h.01",
  globe: `${circle(12, 12, 8.5)}M3.5 12h17M12 3.5c-5 4.5-5 12.5 0 17M12 3.5c5 4.5 5 12.5 0 17`,
  share: "M12 15V4M8 7.5 12 3.5l4 4M7.5 11H5v9h14v-9h-2.5",
  sound: "M4 9.5h3.5L12 5.5v13l-4.5-4H4ZM15.5 9a4.2 4.2 0 0 1 0 6M18 6.5a7.8 7.8 0 0 1 0 11",
  muted: "M4 9.5h3.5L12 5.5v13l-4.5-4H4ZM16 9.5l5 5M21 9.5l-5 5",
  turn: "M4 11h9v9H4ZM9 5h4a6 6 0 0 1 6 6v3M16 11.5l3 3 3-3",
  mirror: "M12 3v2M12 8.5v2M12 13.5v2M12 19v2M8.5 7v10H3ZM15.5 7v10H21Z",
  upright: "M4 20h16M8 16.5V4M5 7l3-3 3 3M16 16.5V4M13 7l3-3 3 3",
  zoomIn: `${circle(10.5, 10.5, 6.5)}M15.5 15.5 20 20M8 10.5h5M10.5 8v5`,
  zoomOut: `${circle(10.5, 10.5, 6.5)}M15.5 15.5 20 20M8 10.5h5`,
  remove: "M4.5 7h15M9.5 7V4h5v3M6.5 7l1 13h9l1-13",
};

/** @typedef {keyof typeof PATHS} IconName */

/** @param {IconName} name */
export function icon(name) {
  return html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${PATHS[name]} /></svg>`;
}
