/** The lessons' section of the progress page. */

import { html, nothing } from "lit-html";
import { openScreen } from "../../app/navigation.js";
import { picture } from "../../board/picture.js";
import { lines, row, rows } from "../../ui/lists.js";
import { labels } from "../../words/formats.js";
import { t } from "../../words/words.js";
import { TRACKS } from "./curriculum.js";
import { pips } from "./panel.js";
import { knownText, stopsPassed } from "./path.js";

/** @param {import("./curriculum.js").Track} track */
function trackRow(track) {
  const { board, methods } = track;
  const passed = stopsPassed(track);
  const done = passed.filter(Boolean).length;
  return row({
    image: picture(methods[0].game),
    title: labels(t(`learn.board.${board}`), t(`learn.track.${track.id}`)),
    detail: lines(
      knownText(track) || t("learn.lessonsDone", { done, lessons: passed.length }),
      pips(passed.map((isIt) => (isIt ? "done" : ""))),
    ),
    open: () => openScreen("lessons", { board }),
  });
}

export function progressView() {
  const begun = TRACKS.filter((track) => stopsPassed(track).includes(true));
  if (begun.length === 0) return nothing;
  return html`<h2>${t("learn.title")}</h2>${rows(begun.map(trackRow))}`;
}
