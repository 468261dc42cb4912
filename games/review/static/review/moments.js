// Where the cards are at each step of a hand. The server has applied the rules; this only moves what it names.

/** The table after `index` steps. A finished trick stays until the next card. */
export function momentOf(hand, index) {
  const held = structuredClone(hand.deal);
  const moment = {
    held,
    bids: {},
    contracts: {},
    tricks: { N: 0, E: 0, S: 0, W: 0 },
    trick: {},
    step: hand.steps[index],
  };
  for (const step of hand.steps.slice(1, index + 1)) {
    if (Object.keys(moment.trick).length === 4) moment.trick = {};
    const leaving = step.passed ?? [step.card];
    held[step.seat] = held[step.seat].filter((card) => !leaving.includes(card));
    if (step.bid) moment.bids[step.seat] = step.bid;
    if (step.contract) moment.contracts["NS".includes(step.seat) ? "NS" : "EW"] = step.contract;
    if (step.passed) held[step.to].push(...step.passed);
    if (step.card) moment.trick[step.seat] = step.card;
    if (step.winner) moment.tricks[step.winner] += 1;
    if (step.claimed) moment.tricks[step.seat] += step.claimed;
  }
  return moment;
}

/** A place is a hand, from 1, and a step in it. Anything out of range becomes the nearest that exists. */
export function placeFrom(text, hands) {
  const [hand, step] = text.split(".").map((part) => Number.parseInt(part, 10) || 0);
  const number = Math.min(Math.max(hand, 1), hands.length);
  return { hand: number, step: Math.min(Math.max(step ?? 0, 0), hands[number - 1].steps.length - 1) };
}

/** One step on or back, into the next hand if need be. Null at either end of the game. */
export function byStep({ hand, step }, way, hands) {
  if (hands[hand - 1].steps[step + way]) return { hand, step: step + way };
  const next = hands[hand - 1 + way];
  return next ? { hand: hand + way, step: way > 0 ? 0 : next.steps.length - 1 } : null;
}

/** To the next deal, end of the bidding or finished trick. */
export function byTrick(place, way, hands) {
  const next = byStep(place, way, hands);
  if (!next) return null;
  const [step, following] = hands[next.hand - 1].steps.slice(next.step);
  const rests = next.step === 0 || !following || step.winner || (following.card && !step.card);
  return rests ? next : byTrick(next, way, hands);
}

export function byHand({ hand }, way, hands) {
  return hands[hand - 1 + way] ? { hand: hand + way, step: 0 } : null;
}
