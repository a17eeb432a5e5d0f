import { orientations } from "../play/turning.js";
import { startShortcuts } from "./shortcuts.js";

export { startArrivals } from "./arrival.js";
export { mainView } from "./view.js";

export const collections = [orientations];

export const screens = {
  menu: () => import("./menu-screen.js"),
  problem: () => import("./report-screen.js"),
};

export function start() {
  orientations.open();
  startShortcuts();
}
