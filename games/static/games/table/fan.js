// Where each card of a hand lies: one row if every card shows enough to tap, and otherwise two.

const NARROWEST_STEP = 0.52;
const WIDEST_STEP = 0.78;

/** How many cards go in the back row. It breaks between suits where that leaves the rows nearly even. */
function backRowSize(suits) {
  const half = Math.floor(suits.length / 2);
  const sizes = suits.length % 2 ? [half, half + 1, half - 1, half + 2] : [half, half - 1, half + 1];
  return sizes.find((size) => suits[size - 1] !== suits[size]) ?? half;
}

/** `suits` has the suit of each card in order. Gives each one's `x` in pixels, and whether it is in the `back` row. */
export function spread(suits, { width, cardWidth, twoRows }) {
  const stepFor = (size) => Math.min(WIDEST_STEP * cardWidth, (width - cardWidth) / Math.max(1, size - 1));
  const back = twoRows && stepFor(suits.length) < NARROWEST_STEP * cardWidth ? backRowSize(suits) : 0;
  const step = stepFor(Math.max(back, suits.length - back));
  return suits.map((_, place) => {
    const [size, column] = place < back ? [back, place] : [suits.length - back, place - back];
    return { x: (width - cardWidth - step * (size - 1)) / 2 + step * column, back: place < back };
  });
}
