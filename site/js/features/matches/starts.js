/** The starts that a match can be played from, and the tiles that choose one. */

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { setParams } from "../../app/navigation.js";
import { picture } from "../../board/picture.js";
import { isOver } from "../../game/game.js";
import { BOARD_NAMES, CLASSICS, namedGame } from "../../game/named-boards.js";
import { questions } from "../../solver/questions.js";
import { isSavingData } from "../../solver/service.js";
import { knownVerdict } from "../../solver/verdicts.js";
import { button } from "../../ui/controls.js";
import { t } from "../../words/words.js";
import { isLesson, isSetTask } from "../play/modes.js";
import { currentPlay } from "../play/state.js";
import { gameOf, startLink } from "./match.js";
import { startTitle } from "./words.js";

/** @typedef {{start?: string, hasAllBoards?: boolean}} StartDraft */

/** @param {string} name */
const usualStart = (name) => startLink(namedGame(name));

/** The classics come first. */
const usualStarts = () => [...new Set([...CLASSICS, ...BOARD_NAMES])].map(usualStart);

/** The start of the game on the main screen, unless it is a usual one or makes no match. */
function ownStart() {
  const { game, name, mode } = currentPlay();
  const link = startLink(game, name);
  const isUseless = isLesson(mode) || isOver(gameOf({ link }));
  return isUseless || usualStarts().includes(link) ? null : link;
}

/** The draft's start if it is still on offer. Otherwise a free game's own start is taken, but
 * a lesson or a puzzle only suggests its board. @param {StartDraft} draft */
export function chosenStart({ start }) {
  const own = ownStart();
  if (start && (start === own || usualStarts().includes(start))) return start;
  const { game, mode } = currentPlay();
  return own && !isSetTask(mode) ? own : usualStart(game.board.name ?? CLASSICS[0]);
}

/** Every usual start can come down to one peg; the players' own may not. @param {StartDraft} draft */
export function startQuestions(draft) {
  const link = chosenStart(draft);
  return link === ownStart() && !isSavingData() ? [questions.checkQuietly(gameOf({ link }))] : [];
}

/** @param {StartDraft} draft */
export function startPicker(draft) {
  const [usual, own, chosen] = [usualStarts(), ownStart(), chosenStart(draft)];
  // What was on offer at first stays, so that no tile goes from under the finger.
  const few = [...usual.slice(0, CLASSICS.length), ...(own ? [own] : []), chosenStart({}), chosen];
  const offered = new Set(draft.hasAllBoards ? [...few.slice(0, -1), ...usual] : few);
  const options = [...offered].map(
    (link) => html`<label>
      <input type="radio" name="start" .checked=${live(link === chosen)}
        @change=${() => setParams({ start: link })} />
      <span>${picture(gameOf({ link }))}${link === own ? t("matches.ownStart") : startTitle({ link })}</span>
    </label>`,
  );
  const toggleAll = button(
    draft.hasAllBoards ? t("matches.fewerBoards") : t("matches.moreBoards"),
    () => setParams({ hasAllBoards: !draft.hasAllBoards }),
    { look: "quiet" },
  );
  const isHopeless = knownVerdict(gameOf({ link: chosen })) === "impossible";
  return html`<div class="starts ${draft.hasAllBoards ? "all" : ""}">
      <fieldset class="choice"><legend>${t("matches.board")}</legend><div>${options}</div></fieldset>
      ${toggleAll}
    </div>
    ${isHopeless ? html`<p class="notice">${t("matches.onePegImpossible")}</p>` : nothing}`;
}
