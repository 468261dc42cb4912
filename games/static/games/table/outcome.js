// How a finished game came out, in words.

import { state } from "./state.js";
import { count, sideOf, sides, teamAndVerb, teamName } from "./words.js";

export function outcome() {
  const { winner, you } = state.view;
  const { ended_by } = state.table;
  if (ended_by === "expired") return { title: "The game expired.", reason: "Nobody came back to finish it." };
  if (!winner) return { title: "The game was closed.", reason: "It has no winner." };
  const loser = sides().find((side) => side !== winner);
  const losers = you && sideOf(you) === loser ? "Your side" : teamName(loser);
  const reasons = { concession: `${losers} conceded.`, walkout: `${losers} stayed away, and forfeited.` };
  return {
    title: you && sideOf(you) === winner ? "You win!" : `${teamAndVerb(winner, "wins", "win")}.`,
    reason: reasons[ended_by] ?? `Decided in ${count(state.sheet.length, "hand")}.`,
  };
}
