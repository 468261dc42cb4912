// How a finished game came out, in words.

import { config, state } from "./state.js";
import { count, points, sideOf, sides, TRICK, teamAndVerb, teamName } from "./words.js";

const winTitle = (side) =>
  state.view.you && sideOf(state.view.you) === side ? "You win!" : `${teamAndVerb(side, "wins", "win")}.`;

/** Of the game, or of the match if the league closed the table. */
export const winningSide = () => state.table.ending?.winner ?? state.view.winner;

export const isBoston = () => state.table.decided_by === "boston" && !state.table.ending;

/** A side as the subject of a sentence. */
const subject = (side) => (state.view.you && sideOf(state.view.you) === side ? "Your side" : teamName(side));

function byRule(rule, winner, loser) {
  const { target, floor, sets_to_lose } = config.rules;
  const [hands, score] = [count(state.sheet.length, "hand"), state.view.score];
  const lead = score[winner].points - score[loser].points;
  const rules = {
    target:
      score[loser].points < target
        ? `First to ${target}, in ${hands}.`
        : `Both sides reached ${target}, so the higher score wins.`,
    floor: `${subject(loser)} fell to ${points(floor)}${score[loser].points < floor ? " or below" : ""}, which loses the game.`,
    sets: `${subject(loser)} got set ${{ 1: "once", 2: "twice" }[sets_to_lose] ?? `${sets_to_lose} times`}, which loses the game.`,
    hands: lead
      ? `Ahead by ${lead} at the limit of ${hands}.`
      : `Still tied after ${hands}, so it goes to East and West.`,
    time: `Ahead by ${lead} when time ran out.`,
    boston: `${subject(winner)} took all 13 ${TRICK}s, which wins whatever the score.`,
    tiebreak: "It was tied at the finish, so play went on until a hand broke the tie.",
  };
  // Only a league ends a game on the score when no rule has.
  if (!rule) return `Ahead by ${lead} when the game had stood still for ten minutes.`;
  return rules[rule] ?? `Decided in ${hands}.`;
}

export function outcome() {
  const { winner } = state.view;
  const { ended_by, ending, decided_by } = state.table;
  if (ended_by === "practice") return { title: "Practice is over.", reason: "" };
  if (config.practice) return { title: "This try was closed.", reason: "You have one practice table at a time." };
  if (ended_by === "expired") return { title: "The game expired.", reason: "Nobody came back to finish it." };
  if (ending) return { title: ending.winner ? winTitle(ending.winner) : "This table is closed.", reason: ending.text };
  if (!winner) return { title: "The game was canceled.", reason: "It has no winner." };
  const loser = sides().find((side) => side !== winner);
  const losers = subject(loser);
  const reasons = { concession: `${losers} conceded.`, walkout: `${losers} stayed away, and forfeited.` };
  const title = `${isBoston() ? "Boston! " : ""}${winTitle(winner)}`;
  return { title, reason: reasons[ended_by] ?? byRule(decided_by, winner, loser) };
}
