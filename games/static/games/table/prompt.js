// The line above my cards, which says what is happening and offers what I can do about it.

import { announce } from "./announcer.js";
import { chooseBid } from "./bidding.js";
import { send } from "./connection.js";
import { byId, setText } from "./dom.js";
import { takeSeatBack, takeTurn } from "./outbox.js";
import { isCovered, isMyTurn, redraw, state } from "./state.js";
import { bidName, bidVerb, count, does, nameCard, nameCards, nameOf, partnerOf, TRICK } from "./words.js";

const REMARK_MS = 4000;
const VERBS = { passing: "pass cards", playing: "play" };

let remarked = null;
let remarkTimer = null;

function show(text) {
  remarked = text;
  clearTimeout(remarkTimer);
  remarkTimer = setTimeout(() => {
    remarked = null;
    redraw();
  }, REMARK_MS);
}

/** Says something in the prompt's place for a few seconds, or until I move. */
export function remark(text) {
  show(text);
  announce(text);
  redraw();
}

/** For messages that are not sent again by themselves. */
export function sendOrSay(message) {
  if (!send(message)) remark("You are not connected. Try again in a moment.");
}

function hintText({ type, card, cards, bid, blind }) {
  if (type === "look") return "Hint: look at your cards.";
  if (type === "claim") return "Hint: claim the rest.";
  if (type === "bid") return `Hint: ${bidVerb(state.view.you)} ${bidName(bid, blind)}.`;
  return type === "pass" ? `Hint: pass the ${nameCards(cards)}.` : `Hint: play the ${nameCard(card)}.`;
}

export function takeHint({ turn, action }) {
  if (turn !== state.view.turn?.number) return;
  state.hint = action;
  state.selected = action.cards ?? (action.card ? [action.card] : []);
  announce(hintText(action));
  redraw();
  if (action.type === "bid" && !action.blind) chooseBid(action.bid);
}

function myTurnText() {
  const { phase, legal, trick, you } = state.view;
  const hinted = state.hint?.cards ?? (state.hint?.card ? [state.hint.card] : []);
  if (state.hint && hinted.join() === state.selected.join()) return hintText(state.hint);
  if (phase === "passing") return `Pick ${count(legal.pass, "card")} for ${nameOf(partnerOf(you))}`;
  if (phase === "bidding") return `Your turn to ${bidVerb(you)}`;
  if (state.selected.length) return "Tap it again to play it";
  return trick.length ? "Your turn" : "Your lead";
}

function promptText() {
  const { phase, turn } = state.view;
  if (remarked) return remarked;
  if (isCovered()) return "A bot is playing for you";
  if (state.resting && !(isMyTurn() && phase === "playing"))
    return `${does(state.resting.winner, "take", state.ending?.hand_number)} the ${TRICK}`;
  if (!turn) return "";
  if (state.table.paused) return "Paused";
  return isMyTurn() ? myTurnText() : `${nameOf(turn.seat)} to ${VERBS[phase] ?? bidVerb(turn.seat)}`;
}

export function drawPrompt(events) {
  const { legal, hand, you } = state.view;
  const mine = events.filter(({ seat }) => seat === you).map(({ type }) => type);
  if (mine.length || state.selected.length) remarked = null;
  if (state.view.bids_itself && events.some(({ type }) => type === "dealt")) show("The first hand bids itself.");
  if (mine.includes("timed_out") && !isCovered()) queueMicrotask(() => remark("Time ran out, so a bot moved for you."));
  const covered = isCovered();
  const acting = isMyTurn() && !covered && !state.summary && !(state.resting && !legal.cards.length);
  setText(byId("prompt"), promptText());
  byId("prompt").className = remarked ? "remark" : acting ? "mine" : "";
  byId("return").hidden = !covered;
  byId("hint").hidden = !acting || !state.table.hints;
  byId("pass").hidden = !acting || !legal.pass;
  byId("pass").disabled = state.selected.length !== legal.pass;
  byId("claim").hidden = !acting || !legal.claim || hand.length < 2 || Boolean(state.resting);
  if (legal.claim) setText(byId("claim"), `Claim the last ${count(hand.length, TRICK)}`);
}

byId("return").addEventListener("click", takeSeatBack);
byId("hint").addEventListener("click", () => sendOrSay({ type: "hint", turn: state.view.turn.number }));
byId("pass").addEventListener("click", () => takeTurn({ type: "pass", cards: state.selected }));
byId("claim").addEventListener("click", () => takeTurn({ type: "claim" }));
