// Where each card of my hand lies: one row if every card shows enough to tap, and otherwise two, of whole suits.

const HAND_SIZE = 13;
const EVEN_ROW = 7;
/** How much of each card shows, as a share of its width. */
const [INDEX_STEP, NARROWEST_STEP, WIDEST_STEP] = [0.39, 0.52, 0.78];

export const fitsOneRow = (width, cardWidth) => (width - cardWidth) / (HAND_SIZE - 1) >= NARROWEST_STEP * cardWidth;

/**
 * The suits that go in the back row. `suits` has the suit of each card as dealt, and `order` is as in "SHCD".
 * The suits stay in order unless another split shortens a long row.
 */
export function backSuits(suits, order) {
  const [a, b, c, d] = order;
  const inBack = (back) => suits.filter((suit) => back.includes(suit)).length;
  const longest = (back) => Math.max(EVEN_ROW, inBack(back), suits.length - inBack(back));
  const splits = ["", a + b, a, a + b + c, a + c, a + d, a + b + d, a + c + d];
  return splits.reduce((best, back) => (longest(back) < longest(best) ? back : best));
}

/** How far the cards must shrink for every index to show in a row of `size`. */
export const shrinkage = (size, width, cardWidth) => Math.min(1, width / (1 + INDEX_STEP * (size - 1)) / cardWidth);

/** The `x` of a card in a row of `size`, in pixels. */
export function spot(column, size, width, cardWidth) {
  const step = Math.min(WIDEST_STEP * cardWidth, (width - cardWidth) / Math.max(1, size - 1));
  return (width - cardWidth - step * (size - 1)) / 2 + step * column;
}
