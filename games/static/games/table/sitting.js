// The form by which a visitor types a name and sits.

import { byId, el } from "./dom.js";

const form = byId("sit");
const chosen = el("input", { type: "hidden", name: "seat" });

export const canSit = () => Boolean(form);

/** Until there is a name, the browser asks for one, and the seat is remembered. */
export function sitAs(seat) {
  chosen.value = seat;
  form.append(chosen);
  form.querySelector("[type=submit]").click();
}
