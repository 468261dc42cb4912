// Conceding, canceling, pausing and resuming, and the warning before a walkout.

import { post } from "./api.js";
import { countdown, msLeft } from "./clocks.js";
import { ask } from "./dialogs.js";
import { button, byId, el, fill, setText } from "./dom.js";
import { remark, sendOrSay } from "./prompt.js";
import { config, isCovered, redraw, state } from "./state.js";
import { nameOf, namesOf, partnerOf, sideOf, teamAndVerb } from "./words.js";

let resumeTimer = null;

const vote = (type, agree = true) => sendOrSay({ type, agree });
const notice = (text, ...buttons) => el("div", { className: "banner" }, el("p", {}, ...text), ...buttons);

async function concede() {
  const alone = !state.table.awaited.concede.includes(partnerOf(state.view.you));
  const text = alone ? "Your side loses the game at once." : "Your side loses the game if your partner agrees.";
  if (await ask("Concede the game?", text, "Yes, concede", () => state.view.turn)) vote("concede");
}

async function cancelGame() {
  const isOpen = () => state.table.may_cancel.includes(state.view.you);
  if (await ask("Cancel this game?", "It ends at once, with no winner.", "Yes, cancel it", isOpen)) {
    post(`${config.api_url}close/`).catch((error) => remark(error.message));
  }
}

function concedeNotice() {
  const { you } = state.view;
  const voters = state.table.votes.concede;
  const partner = partnerOf(you);
  if (voters.includes(you)) {
    return notice(
      [`You concede if ${nameOf(partner)} agrees.`],
      button("Withdraw", () => vote("concede", false), "small"),
    );
  }
  if (!voters.includes(partner)) return null;
  const answers = [button("Concede", concede, "small"), button("Play on", () => vote("concede", false), "small")];
  return notice([`${nameOf(partner)} wants to concede.`], ...answers);
}

function pauseNotice() {
  const voters = state.table.votes.pause;
  if (!voters.length) return null;
  if (voters.includes(state.view.you)) {
    const text = `Pausing once ${namesOf(state.table.awaited.pause) || "everyone"} can agree.`;
    return notice(
      [text],
      button("Withdraw", () => vote("pause", false), "small"),
    );
  }
  const answers = [
    button("Pause", () => vote("pause"), "small"),
    button("Play on", () => vote("pause", false), "small"),
  ];
  return notice([`${namesOf(voters)} asked for a pause.`], ...answers);
}

function walkoutNotice() {
  const { side } = state.table.walkout;
  const mine = state.view.you && sideOf(state.view.you) === side;
  if (mine) return notice(["Take your seat back within ", countdown("walkout"), ", or your side forfeits."]);
  return notice([
    `${teamAndVerb(side, "is away, and forfeits", "are away, and forfeit")} in `,
    countdown("walkout"),
    ".",
  ]);
}

function pauseText(mayResumeAlone) {
  const { paused, votes } = state.table;
  if (paused.reason === "away") {
    return [isCovered() ? "Play goes on when you take your seat back." : "Play goes on when a player comes back."];
  }
  if (state.table.awaited.resume.join() === state.view.you && !votes.resume.length)
    return ["Resume when you are ready."];
  if (mayResumeAlone) return ["Any player can now resume the game."];
  const lead = votes.resume.length ? `${namesOf(votes.resume)} asked to resume. Play` : "Play";
  return [`${lead} goes on when everyone agrees. In `, countdown("paused"), " any one player can resume it."];
}

function drawPause() {
  const { paused, votes, awaited } = state.table;
  const { you } = state.view;
  byId("paused").hidden = !paused;
  clearTimeout(resumeTimer);
  if (!paused) return;
  const agreed = paused.reason === "agreed";
  const alone = agreed && msLeft("paused") === 0;
  if (agreed && !alone) resumeTimer = setTimeout(redraw, msLeft("paused") + 1);
  fill(byId("paused-text"), [paused.reason, alone, votes.resume, awaited.resume, isCovered()], () => pauseText(alone));
  byId("resume").hidden = !agreed || !you;
  byId("resume").disabled = votes.resume.includes(you) && !alone;
  setText(byId("resume"), byId("resume").disabled ? "Waiting for the others" : "Resume");
}

export function drawAgreements() {
  const { view, table } = state;
  const playing = Boolean(view.you && view.turn);
  const waitedFor = playing && table.votes.pause.length && table.awaited.pause;
  fill(byId("notices"), [playing, table.votes, table.walkout?.side, waitedFor], () => [
    table.walkout && walkoutNotice(),
    playing && concedeNotice(),
    playing && pauseNotice(),
  ]);
  byId("cancel-game").hidden = !table.may_cancel.includes(view.you);
  byId("concede").hidden = !playing;
  byId("pause").hidden = !playing || Boolean(table.paused);
  drawPause();
}

byId("concede").addEventListener("click", concede);
byId("cancel-game").addEventListener("click", cancelGame);
byId("pause").addEventListener("click", () => vote("pause"));
byId("resume").addEventListener("click", () => vote("resume"));
