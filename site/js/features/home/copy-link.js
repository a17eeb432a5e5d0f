import { nothing } from "lit-html";
import { say } from "../../app/status.js";
import { slice } from "../../store/store.js";
import { copyField } from "../../ui/controls.js";
import { copyText } from "../../ui/hand-over.js";
import { t } from "../../words/words.js";
import { solving } from "../help/fetching.js";
import { addressOf, gameAddress } from "../play/links.js";
import { currentPlay } from "../play/state.js";

/** The address that the clipboard would not take. */
const refused = slice("refusedLink", { address: "" });

function address() {
  const play = currentPlay();
  const link = play.solution?.back && solving()?.putBackLink(play, play.solution);
  return link ? addressOf(link) : gameAddress(play.game, play.name);
}

export async function copyLink() {
  const text = address();
  const isCopied = await copyText(text);
  refused.set({ address: isCopied ? "" : text });
  const { solution } = currentPlay();
  const withSolution = solution?.back ? "help.back.linkCopied" : "home.ownLinkCopied";
  const copied = t(solution ? withSolution : "home.linkCopied");
  say(isCopied ? copied : t("home.linkNotCopied"));
  if (isCopied) return;
  requestAnimationFrame(() => {
    /** @type {HTMLElement | null} */ (document.querySelector(".copy input"))?.focus();
  });
}

export function linkToCopyView() {
  const text = refused.get().address;
  return text && text === address() ? copyField(t("home.link"), text) : nothing;
}
