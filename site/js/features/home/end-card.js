/**
 * The card that ends a game in every mode. Its result is the page's one status region, so the card
 * comes in two parts, which the shell sets around that.
 */

import { html, nothing } from "lit-html";
import { openScreen } from "../../app/navigation.js";
import { gameAfter } from "../../game/game.js";
import { button } from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";
import { labels } from "../../words/formats.js";
import { boardTitle } from "../../words/game.js";
import { t } from "../../words/words.js";
import { reviewButton } from "../help/views.js";
import { playAgain } from "../play/actions.js";
import { comparison } from "../play/comparison.js";
import { gameAddress } from "../play/links.js";
import { isSetTask } from "../play/modes.js";
import { isWon, nextAim } from "../play/play.js";
import { shareButtons } from "../play/share.js";
import { playState } from "../play/state.js";
import { chooseStart, waysBack } from "./suggestions.js";

/** @import {ModeView, Onward} from "../play/modes.js" */
/** @import {Play} from "../play/play.js" */

/** @param {Play} play @param {ModeView} own */
export function endCard(play, own) {
  const event = own.event || firstWin();
  const [lead, ...others] = own.onward ? [own.onward] : waysOn(play);
  const { text, url } = own.shared?.() ?? invitation(play);
  const buttons = [
    (event || own.shared) && shareButtons({ text: event ? `${event}\n${text}` : text, url }),
    reviewButton(play),
    ...others.map(({ label, run }) => button(label, run, { look: "small" })),
    ...(own.suggestions ?? []),
    ...waysBack("small"),
  ];
  const compared = comparison(play);
  const look = compared.startsWith(t("play.newBest")) ? "news" : "";
  const crown = html`<span class="medal" aria-hidden="true"><b>${icon("cup")}</b></span>${event}`;
  return {
    event,
    top: html`<div class="end top">${event ? crown : nothing}</div>`,
    rest: html`<div class="end">${own.earned}${compared ? html`<p class=${look}>${compared}</p>` : nothing}</div>
      <div class="end leading">${button(lead.label, lead.run, { look: "primary" })}</div>
      <div class="end suggestions">${buttons.map((each) => each || nothing)}</div>`,
  };
}

function firstWin() {
  const { lastEvent } = playState.get();
  if (lastEvent === "first-win") return t("home.firstWin");
  return lastEvent === "first-unaided" ? t("home.firstUnaided") : "";
}

/** The leading one first. @param {Play} play @returns {Onward[]} */
function waysOn(play) {
  const again = { label: t("play.again"), run: () => playAgain() };
  if (isSetTask(play.mode)) return [again];
  if (isWon(play) || play.game.jumps.length === 0) {
    return [
      { label: t("home.anotherStart"), run: chooseStart },
      { label: t("home.aPuzzle"), run: () => openScreen("puzzles", { after: "" }) },
    ];
  }
  const pegs = nextAim(play);
  if (!pegs) return [again];
  return [{ label: t("home.tryFor", { pegs }), run: () => playAgain(pegs) }, again];
}

/** To the game's start, so that it spoils nothing. @param {Play} play */
function invitation({ game, name }) {
  const title = labels(t("app.product"), boardTitle(game.board, name));
  const url = gameAddress(gameAfter(game, 0), name);
  return { text: `${title}\n${t("puzzles.shareInvite")}`, url };
}
