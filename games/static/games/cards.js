// Draws and names cards. templates/games/_card.html draws the same card on the server.

const SPRITE = new URL("./cards.svg", import.meta.url).pathname;
const RANK_NAMES = "ace king queen jack ten nine eight seven six five four three two".split(" ");
const JOKER_NAMES = { BJ: "big joker", LJ: "little joker" };
export const SUIT_NAMES = { S: "spades", H: "hearts", C: "clubs", D: "diamonds" };

/** Whether the deck, given by its trumps from the highest down, ranks this card above the ace of spades. */
export function isPromoted(card, trumps) {
  return trumps.slice(0, trumps.indexOf("AS")).includes(card);
}

/** The card as it is spoken: "queen of spades", or "two of diamonds, a high trump". */
export function cardName(card, trumps = []) {
  if (card in JOKER_NAMES) return JOKER_NAMES[card];
  const name = `${RANK_NAMES["AKQJT98765432".indexOf(card[0])]} of ${SUIT_NAMES[card[1]]}`;
  return isPromoted(card, trumps) ? `${name}, a high trump` : name;
}

function shape(tag, attributes, ...children) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children);
  return node;
}

function part(name, x, y, width, height, className = "") {
  return shape("use", { href: `${SPRITE}#${name}`, x, y, width, height, class: className });
}

function frame(label, ...parts) {
  return shape("svg", { class: "card", viewBox: "0 0 100 140", role: "img", "aria-label": label }, ...parts);
}

function face(card) {
  if (card in JOKER_NAMES) return part("face-joker", 35, 54, 60, 80, "card-face");
  if ("KQJ".includes(card[0])) return part(`face-${card[0]}`, 35, 54, 60, 80, "card-face");
  return part(`suit-${card[1]}`, 38, 76, 56, 56, "card-face");
}

/** One card, face up. `trumps` are the cards that count as spades, highest first. */
export function drawCard(card, trumps = []) {
  const index = shape(
    "g",
    { class: "card-index" },
    part(`rank-${card[0]}`, 7, 7, 30, 36, "card-rank"),
    part(`suit-${card[1]}`, 7, 47, 29, 29),
  );
  const node = frame(cardName(card, trumps), index, face(card));
  node.dataset.card = card;
  if (isPromoted(card, trumps)) {
    node.classList.add("promoted");
    node.append(part("trump", 48, 8, 30, 30));
  }
  return node;
}

export function drawBack() {
  return frame("a card, face down", part("back", 0, 0, 100, 140));
}

/** Groups cards by suit in `suitOrder`, highest first, with every trump among the spades. */
export function sortCards(cards, { deck, trumps }, suitOrder = "SHCD") {
  const suitPlace = (card) => suitOrder.indexOf(trumps.includes(card) ? "S" : card[1]);
  return [...cards].sort((a, b) => suitPlace(a) - suitPlace(b) || deck.indexOf(a) - deck.indexOf(b));
}
