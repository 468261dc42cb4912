// What this reader calls the seats, sides and bids.

import { cardName } from "../cards.js";
import { config, state } from "./state.js";

export const SEATS = ["N", "E", "S", "W"];
export const COMPASS = { N: "North", E: "East", S: "South", W: "West" };
const PLACES = ["bottom", "left", "top", "right"];

export const sideOf = (seat) => ("NS".includes(seat) ? "NS" : "EW");
export const partnerOf = (seat) => SEATS[(SEATS.indexOf(seat) + 2) % 4];

const placesLeft = (from, seat) => (SEATS.indexOf(seat) - SEATS.indexOf(from) + 4) % 4;

/** Where a seat is drawn: mine at the bottom, or South's for a watcher. */
export function placeOf(seat) {
  return PLACES[placesLeft(state.view.you ?? "S", seat)];
}

/** Both sides, mine first. */
export const sides = () => (sideOf(state.view.you ?? "S") === "NS" ? ["NS", "EW"] : ["EW", "NS"]);

export const nameOf = (seat) => (seat === state.view.you ? "You" : (state.table.seats[seat]?.name ?? COMPASS[seat]));

const wasBots = (seat, hand) => hand < state.table.seats[seat]?.first_hand;

/** Who had the seat in a finished hand. Those before a newcomer's first were not theirs. */
export const nameIn = (seat, hand) => (wasBots(seat, hand) ? "A bot" : nameOf(seat));

/** "You bid", "Ann bids". Give `hand` for what was done in one that is over. */
export const does = (seat, verb, hand) =>
  `${nameIn(seat, hand)} ${verb}${seat === state.view.you && !wasBots(seat, hand) ? "" : "s"}`;

export const listOf = (words) => new Intl.ListFormat("en-US").format(words);

export function namesOf(seats) {
  return listOf(seats.map((seat, place) => (place && seat === state.view.you ? "you" : nameOf(seat))));
}

/** A side as it is known to everyone. */
export const teamName = (side) => config.sides?.[side] ?? [...side].map(nameOf).join(" & ");

/** "Aces wins", but "Ann & Bob win". */
export const teamAndVerb = (side, singular, plural) => `${teamName(side)} ${config.sides ? singular : plural}`;

/** A side as a column heading. */
export function sideName(side) {
  if (!state.view.you) return teamName(side);
  return side === sideOf(state.view.you) ? "Us" : "Them";
}

/** "trick" or "book", as this game's rules have it. */
export const TRICK = config.trick_word;
export const TRICKS_LABEL = `${TRICK[0].toUpperCase()}${TRICK.slice(1)}s`;

export const BY_TEAM = config.rules.bidding === "team";

/** Whether a seat speaks first for a side that bids as a team, so that its number is only a suggestion. */
export const suggests = (seat) => BY_TEAM && [1, 2].includes(placesLeft(state.view.dealer, seat));
export const bidVerb = (seat) => (suggests(seat) ? "suggest" : "bid");

export const isNil = (bid) => typeof bid === "string";
export const bidName = (bid, blind) => `${blind ? "blind " : ""}${String(bid).replace("_", " ")}`;
export const nameCard = (card) => cardName(card, config.trumps);
export const nameCards = (cards) => listOf(cards.map(nameCard));
export const count = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;
export const points = (number) => String(number).replace("-", "−");
export const signed = (number) => (number > 0 ? `+${number}` : points(number));

export function scoreText() {
  return sides()
    .map((side) => `${sideName(side)} ${points(state.view.score[side].points)}`)
    .join(", ");
}
