// My own plate's tray: quick reactions, and my face.

import { announce } from "./announcer.js";
import { isMuted } from "./chat.js";
import { byId, el, icon } from "./dom.js";
import { preferences, setPreference } from "./preferences.js";
import { sendOrSay } from "./prompt.js";
import { bubble, plateOf } from "./seats.js";
import { sound } from "./sounds.js";
import { state } from "./state.js";

const WORDS = { nice: "Nice!", thanks: "Thanks", laugh: "Ha ha", wow: "Wow", oops: "Oops", phew: "Phew" };
const SHOWN_MS = 3000;

const picture = (reaction) => [icon(reaction), el("span", {}, WORDS[reaction])];

export function takeReaction({ seat, reaction }) {
  const name = state.table?.seats[seat]?.name;
  if (!name || !(reaction in WORDS)) return;
  if (seat !== state.view.you) {
    if (!preferences.show_reactions || isMuted(name)) return;
    announce(`${name} reacts: ${WORDS[reaction]}`);
  }
  bubble(seat, "reaction", SHOWN_MS, ...picture(reaction));
  sound("reaction");
}

export function drawTrayButton() {
  const [opener, { you }] = [byId("react"), state.view];
  opener.hidden = !you;
  if (you && opener.parentElement !== plateOf(you)) plateOf(you).append(opener);
}

function choice(reaction) {
  const onclick = () => {
    byId("react-dialog").close();
    sendOrSay({ type: "react", reaction });
  };
  return el("button", { type: "button", className: "button quiet reaction", onclick }, ...picture(reaction));
}

byId("reactions").append(...Object.keys(WORDS).map(choice));
byId("faces")?.addEventListener("change", ({ target }) => setPreference({ face: target.value }, byId("face-status")));
