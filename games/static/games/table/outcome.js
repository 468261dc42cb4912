// How a finished game came out, in words.

import { state } from "./state.js";
import { count, sideOf, sides, teamAndVerb, teamName } from "./words.js";

const winTitle = (side) =>
  state.view.you && sideOf(state.view.you) === side ? "You win!" : `${teamAndVerb(side, "wins", "win")}.`;

export function outcome() {
  const { winner, you } = state.view;
  const { ended_by, ending } = state.table;
  if (ended_by === "expired") return { title: "The game expired.", reason: "Nobody came back to finish it." };
  if (ending) return { title: ending.winner ? winTitle(ending.winner) : "This table is closed.", reason: ending.text };
  if (!winner) return { title: "The game was canceled.", reason: "It has no winner." };
  const loser = sides().find((side) => side !== winner);
  const losers = you && sideOf(you) === loser ? "Your side" : teamName(loser);
  const reasons = { concession: `${losers} conceded.`, walkout: `${losers} stayed away, and forfeited.` };
  return {
    title: winTitle(winner),
    reason: reasons[ended_by] ?? `Decided in ${count(state.sheet.length, "hand")}.`,
  };
}
