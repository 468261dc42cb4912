// Tells a screen reader each bid, card and trick.

import { sortCards } from "../cards.js";
import { byId, el } from "./dom.js";
import { losesNil, momentsOf } from "./moments.js";
import { outcome } from "./outcome.js";
import { progress } from "./scoreboard.js";
import { config, isCovered, isMyTurn, state } from "./state.js";
import { blindAdvice, isBlindBidOpen, teamAdvice } from "./team-bids.js";
import {
  BY_TEAM,
  bidName,
  bidVerb,
  count,
  does,
  nameCard,
  nameCards,
  nameOf,
  partnerOf,
  scoreText,
  sideName,
  sides,
  signed,
  suggests,
  TRICK,
} from "./words.js";

const LINES_KEPT = 200;

const told = {};

export function announce(text) {
  const log = byId("announcer");
  log.append(el("p", {}, text));
  if (log.childElementCount > LINES_KEPT) log.firstElementChild.remove();
}

function handScored({ hand_number }) {
  const line = state.sheet[hand_number - 1];
  const gains = sides().map(
    (side) => `${sideName(side)} ${line[side].is_set ? "set, " : ""}${signed(line[side].points)}`,
  );
  return `Hand ${hand_number} is over: ${gains.join("; ")}. The score is ${scoreText()}.`;
}

const whom = (seat) => (seat === state.view.you ? "you" : nameOf(seat));

function dealt({ hand_number, dealer }) {
  const note = state.view.bids_itself ? ` This hand bids itself: each ${TRICK} scores 10.` : "";
  return `Hand ${hand_number}. ${does(dealer, "deal")}.${note}`;
}

/** My partner's look is remarked on in the prompt. */
function looked({ seat }) {
  const isPartner = state.view.you === partnerOf(seat);
  return config.rules.blind_bid && !isPartner && `${does(seat, "look")}, so no blind bid.`;
}

const SENTENCES = {
  seated: ({ seat }) => (state.table.seats[seat] ? `${does(seat, "sit")} down.` : "A seat is open."),
  ready: ({ seat }) => `${nameOf(seat)} ${seat === state.view.you ? "are" : "is"} ready.`,
  dealt,
  looked,
  bid: ({ seat, bid, blind }) =>
    `${does(seat, bidVerb(seat))} ${bidName(bid, blind)}${BY_TEAM && !suggests(seat) ? " for the side" : ""}.`,
  passed: ({ seat, count: cards }) => `${nameOf(seat)} passed ${count(cards, "card")}.`,
  played: ({ seat, card }, scored) => `${does(seat, "play", scored)} the ${nameCard(card)}.`,
  trick: ({ winner }, scored) => `${does(winner, "take", scored)} the ${TRICK}.`,
  claimed: ({ seat, tricks }, scored) => `${does(seat, "claim", scored)} the last ${count(tricks, TRICK)}.`,
  hand_scored: handScored,
  timed_out: ({ seat }) => seat !== state.view.you && `${nameOf(seat)} ran out of time.`,
  covered: ({ seat }) => `A bot is playing for ${whom(seat)}.`,
  returned: ({ seat }) => `${does(seat, "take")} the seat back.`,
  joined: ({ seat }) => `${does(seat, "join")} the game.`,
  released: ({ seat }) => state.view.you && `${nameOf(seat)} plays on.`,
  paused: () => "The game is paused.",
  resumed: () => "The game goes on.",
  time_called: () => "Time is up: this hand is the last.",
  finished: () => `${outcome().title} ${outcome().reason} ${scoreText()}.`,
};

/** Announces `sentence` unless it was the last one said on this `subject`. */
function once(subject, key, sentence) {
  if (told[subject] !== key) announce(sentence);
  told[subject] = key;
}

function turnSentence() {
  const { phase, legal, trick, hand, you } = state.view;
  if (isBlindBidOpen()) return `Your turn to ${bidVerb(you)} blind, or to look.`;
  if (phase === "bidding") return `Your turn to ${bidVerb(you)}.${BY_TEAM ? ` ${teamAdvice().join(" ")}` : ""}`;
  if (phase === "passing") return `Pick ${count(legal.pass, "card")} to pass to your partner.`;
  if (trick.length) return "Your turn to play.";
  return legal.claim && hand.length > 1 ? "Your lead. You can claim the rest." : "Your lead.";
}

export function announceChanges(events) {
  const { hand, hand_number, turn } = state.view;
  const scored = events.find(({ type }) => type === "hand_scored")?.hand_number;
  for (const event of events) {
    const sentence = SENTENCES[event.type]?.(event, scored);
    if (sentence) announce(sentence);
    if (event.type === "trick" && losesNil(event.winner)) announce(`${does(event.winner, "lose")} the nil.`);
    if (event.type === "hand_scored") for (const { text } of momentsOf(event.hand_number)) announce(`${text}.`);
  }
  if (hand && turn) once("hand", hand_number, `Your cards: ${nameCards(sortCards(hand, config))}.`);
  if (state.received.length) once("received", hand_number, `You were passed the ${nameCards(state.received)}.`);
  if (isBlindBidOpen()) once("blind", hand_number, blindAdvice().join(" "));
  // A look changes what the same turn asks for.
  if (isMyTurn() && !isCovered()) once("turn", `${turn.number} ${isBlindBidOpen()}`, turnSentence());
}

/** All that a sighted player takes in at a glance. */
export function describeTable() {
  const { trick, score } = state.view;
  const plays = trick.map(({ seat, card }) => `${nameOf(seat)}, ${nameCard(card)}`).join("; ");
  const standings = sides().map((side) => {
    const { label, text } = progress(side) ?? { label: "Bid", text: "none yet" };
    const bags = config.rules.bag_limit ? `, ${count(score[side].bags, "bag")}` : "";
    return `${sideName(side)}: ${label.toLowerCase()} ${text.replace("/", " of ")}${bags}.`;
  });
  announce(`On the table: ${plays || "nothing"}. ${standings.join(" ")} The score is ${scoreText()}.`);
}
