// The REST calls that the table makes. A refusal becomes an Error whose message a player can read.

import { config } from "./state.js";

async function call(url, options) {
  const response = await fetch(url, options).catch(() => {
    throw new Error("The server cannot be reached. Check your connection and try again.");
  });
  const body = await response.json().catch(() => null);
  if (response.ok) return body;
  const reason = body ? Object.values(body).flat().join(" ") : "The server could not do that. Try again in a moment.";
  throw Object.assign(new Error(reason), { status: response.status });
}

export const get = (url) => call(url, { headers: { Accept: "application/json" } });

export function post(url, body = {}) {
  const headers = { Accept: "application/json", "Content-Type": "application/json", "X-CSRFToken": config.csrf_token };
  return call(url, { method: "POST", headers, body: JSON.stringify(body) });
}
