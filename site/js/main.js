/** Puts the features together and starts the page. The board comes first; Python loads in the background. */

import { hasFragment, startHistory } from "./app/history.js";
import { reportStorageTrouble } from "./app/notices.js";
import { startScreens } from "./app/screens.js";
import { startShell } from "./app/shell.js";
import { watchVisibility } from "./app/visibility.js";
import { defineBoardElement } from "./board/element.js";
import * as boards from "./features/boards/feature.js";
import * as help from "./features/help/feature.js";
import * as home from "./features/home/feature.js";
import * as learn from "./features/learn/feature.js";
import * as matches from "./features/matches/feature.js";
import * as play from "./features/play/feature.js";
import * as puzzles from "./features/puzzles/feature.js";
import * as saved from "./features/saved/feature.js";
import * as settings from "./features/settings/feature.js";
import * as transfer from "./features/transfer/feature.js";
import { importLate } from "./late.js";
import { startOffline } from "./offline.js";
import { recallBoards } from "./solver/boards.js";
import { solver } from "./solver/client.js";
import { lookUp } from "./solver/known.js";
import { followSolver } from "./solver/service.js";
import { followOtherTabs, registerCollections, restoreQuarantined } from "./storage/collections.js";

/**
 * What a feature's `feature.js` may export.
 * @typedef {object} Feature
 * @property {import("./app/screens.js").Screens} [screens] Each is fetched when first opened.
 * @property {import("./storage/collection.js").Collection<any>[]} [collections] What the export file holds of it.
 * @property {Record<string, import("./features/play/modes.js").ModeRules>} [modes] By kind.
 * @property {Record<string, import("./features/play/links.js").LinkOpener>} [linkTags]
 * @property {() => Promise<import("./features/saved/progress-screen.js").Section>} [progress]
 * @property {() => import("./features/play/schedule.js").Offer[]} [offers] To suggest on arrival.
 * @property {() => void} [start] Opens its collections and starts its followers.
 */

const FIRST_VISIT_WAIT_MILLISECONDS = 1500;

/** @type {Feature[]} */
const FEATURES = [settings, play, help, learn, puzzles, boards, matches, transfer, saved, home];

/** @template T @param {(feature: Feature) => T[] | T | undefined} part */
const listed = (part) => FEATURES.flatMap((feature) => part(feature) ?? []);

/** @template {object} T @param {(feature: Feature) => T | undefined} part @returns {T} */
const merged = (part) => Object.assign({}, ...FEATURES.map(part));

Object.assign(globalThis, { importLate });

// On a first visit, Python's megabytes would slow the small files that give a first answer.
if (navigator.serviceWorker?.controller) solver.start();
else setTimeout(() => solver.start(), FIRST_VISIT_WAIT_MILLISECONDS);
followSolver(lookUp);

reportStorageTrouble();
registerCollections(listed((feature) => feature.collections));
recallBoards();
restoreQuarantined();
followOtherTabs();
await settings.apply();

play.registerModes(merged((feature) => feature.modes));
play.registerLinkTags(merged((feature) => feature.linkTags));
help.registerTaughtLine(learn.taughtLine);
const progress = () => saved.loadProgress(listed((feature) => feature.progress));

watchVisibility();
defineBoardElement();
for (const feature of FEATURES) feature.start?.();
const isByLink = hasFragment();
startHistory(play.historyHooks);
home.startArrivals(() => listed((feature) => feature.offers?.()), isByLink);
await help.solutionReady();
startScreens({ ...merged((feature) => feature.screens), progress });
startShell(/** @type {HTMLElement} */ (document.getElementById("page")), home.mainView);

startOffline(settings.wantedLanguage);
