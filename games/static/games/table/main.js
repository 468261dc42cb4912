// The live table. Frames from the socket change the state, and every part of the page redraws from it.

import { drawAgreements } from "./agreements.js";
import { announce, announceChanges } from "./announcer.js";
import { callAttention } from "./attention.js";
import { actUnasked } from "./automatic.js";
import { stayAwake } from "./awake.js";
import { drawBacks } from "./backs.js";
import { drawBidding } from "./bidding.js";
import { drawBlindNil } from "./blind.js";
import { drawBlindBid } from "./blind-bid.js";
import { drawChat, returnUnsent, takeHistory, takeLine } from "./chat.js";
import { tick } from "./clocks.js";
import { drawCoach, takeWhy } from "./coach.js";
import { drawCompany } from "./company.js";
import { connect } from "./connection.js";
import { timeDeal } from "./dealing.js";
import { withdrawQuestion } from "./dialogs.js";
import { byId } from "./dom.js";
import { moveFocus } from "./focus.js";
import { drawHand } from "./hand.js";
import { drawJoining } from "./joining.js";
import { showLinkStatus } from "./link-status.js";
import { markMoments } from "./moments.js";
import { dropSettled, resend, takeRefusal } from "./outbox.js";
import { drawPrompt, remark, takeHint } from "./prompt.js";
import { drawTrayButton, takeReaction } from "./reactions.js";
import { keepReceipt } from "./receipts.js";
import { drawResult } from "./result.js";
import { drawScoreboard } from "./scoreboard.js";
import { drawSeats } from "./seats.js";
import { drawSheet } from "./sheet.js";
import { onChange, redraw, state, takeFrame } from "./state.js";
import { drawSummary, timeSummary } from "./summary.js";
import { drawTrick, timeRest } from "./trick.js";
import { drawWaiting } from "./waiting.js";
import "./felt.js";
import "./host-panel.js";
import "./picking.js";
import "./report.js";
import "./verify.js";

function labelTable() {
  const { phase, you, turn } = state.view;
  Object.assign(byId("table").dataset, { phase, seat: you ?? "", turn: turn?.number ?? "" });
}

onChange(keepReceipt, timeRest, timeSummary, timeDeal, withdrawQuestion, labelTable);
onChange(drawScoreboard, drawSeats, drawWaiting, drawAgreements, drawBidding, drawSummary, drawResult, drawPrompt);
onChange(drawBlindNil, drawBlindBid, drawTrayButton, drawBacks, markMoments);
onChange(drawJoining, drawCompany, drawCoach);
// The trick goes first, so that a card can fly to it from its place in my hand.
onChange(drawTrick, drawHand, drawSheet, drawChat, tick);
onChange(announceChanges, callAttention, stayAwake, moveFocus, actUnasked);

function takeState(frame, isFirst) {
  if (frame.seq < state.seq && !isFirst) return;
  if (isFirst && state.view) announce("Connected again.");
  takeFrame(frame);
  if (frame.chat) takeHistory(frame.chat);
  dropSettled();
  if (isFirst) resend();
  redraw(frame.events);
}

function takeError({ code, message }) {
  takeRefusal(code);
  // A stale action was only late or repeated, and the table already shows what came of that turn.
  if (code !== "stale" && !returnUnsent(message)) remark(message);
}

function takeAdvice(frame) {
  takeHint(frame);
  takeWhy(frame);
}

const HANDLERS = { state: takeState, error: takeError, chat: takeLine, hint: takeAdvice, reaction: takeReaction };

connect({
  onFrame: (frame, isFirst) => HANDLERS[frame.type]?.(frame, isFirst),
  onStatus: (status) => {
    showLinkStatus(status);
    if (status !== "open") returnUnsent("The connection was lost, so that may not have been sent.");
  },
});
