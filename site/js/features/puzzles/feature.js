import { followCalendar } from "./daily.js";
import { confirmDailies } from "./links.js";

export { offers } from "./daily.js";
export { linkTags } from "./links.js";
export { modes } from "./modes.js";

export const screens = {
  puzzles: () => import("./puzzles-screen.js"),
  worksheet: () => import("./worksheet-screen.js"),
  calendar: () => import("./calendar-screen.js"),
};

export const progress = () => import("./progress.js");

export function start() {
  followCalendar();
  confirmDailies();
}
