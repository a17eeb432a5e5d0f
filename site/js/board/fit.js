/** How a board shares its box with its buttons, and whether it is too large to be played whole. */

/** @import {Layout} from "./layout.js" */
/** @typedef {{width: number, height: number}} Box In pixels. */
/**
 * @typedef {object} Fit
 * @property {"corners" | "shoulders" | "top" | "side"} tools Where the buttons go: in the
 *   room that the wood leaves free, or else in a strip of their own.
 * @property {boolean} isCramped Seen whole, the board has holes too small for a finger.
 */

const BUTTON = 44;
const SMALLEST_HOLE = 24;
const LARGEST_HOLE = 104;
/** A board of up to nine holes across is always shown whole: it is never far short of room. */
const LARGE = 11;
const DIRECTIONS = Array.from({ length: 24 }, (_, step) =>
  [Math.cos, Math.sin].map((wave) => wave((step * Math.PI) / 12)),
);

/**
 * The buttons' place suits every turn, so that they stay under the finger that turns the board.
 * @param {Layout[]} turns The board turned each way, upright first. @param {Layout} seen
 * @param {Box} box @param {number} buttons @returns {Fit}
 */
export function fit(turns, seen, box, buttons) {
  // Not measured yet. The likeliest place saves laying the board out twice.
  if (box.width === 0) return { tools: "corners", isCramped: false };
  const [upright] = turns;
  const isSideBetter = holeSize(upright, box, "side") > holeSize(upright, box, "top");
  /** @param {number} count */
  const strip = (count) => (isSideBetter && box.height >= count * BUTTON ? "side" : "top");
  // The buttons that turn a board come with others.
  const layouts = buttons > 1 ? turns : [seen];
  const [x, y] = [(box.width - BUTTON) / 2, (box.height - BUTTON) / 2];
  /** @param {number[][]} spots */
  const areFree = (spots) =>
    spots.slice(0, buttons).every((spot) => layouts.every((each) => isClear(each, box, spot)));
  const corners =
    areFree([
      [x, -y],
      [x, y],
      [-x, y],
      [-x, -y],
    ]) && "corners";
  const shoulders =
    areFree([
      [x, -y],
      [-x, -y],
      [-x, BUTTON - y],
      [x, BUTTON - y],
    ]) && "shoulders";
  const tools = corners || shoulders || strip(buttons);
  const isLarge = Math.max(upright.width, upright.height) > LARGE;
  const isCramped = isLarge && holeSize(seen, box, tools) < SMALLEST_HOLE;
  return { tools: isCramped ? strip(buttons + 1) : tools, isCramped };
}

/** As board.css works it out. @param {Layout} layout @param {Box} box @param {Fit["tools"]} tools */
function holeSize({ width, height }, box, tools) {
  return Math.min(
    (box.width - (tools === "side" ? BUTTON : 0)) / width,
    (box.height - (tools === "top" ? BUTTON : 0)) / (height + 0.2),
    LARGEST_HOLE,
  );
}

/** Whether a straight line parts a button from the wood. They may just touch.
 * @param {Layout} layout @param {Box} box @param {number[]} spot From the middle of the box. */
function isClear(layout, box, [across, down]) {
  const { left, top, width, height, corners, radius } = layout;
  const unit = holeSize(layout, box, "corners");
  const [x, y] = [left + width / 2 + across / unit, top + height / 2 + down / unit];
  const gap = radius + (BUTTON / 2 - 3) / unit;
  return DIRECTIONS.some(([dx, dy]) => corners.every((c) => (x - c.x) * dx + (y - c.y) * dy > gap));
}
