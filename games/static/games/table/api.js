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

const underWay = new Map();

/** The same request, made again before it is answered, shares the first one's answer. */
export function post(url, body = {}) {
  const headers = { Accept: "application/json", "Content-Type": "application/json", "X-CSRFToken": config.csrf_token };
  const options = { method: "POST", headers, body: JSON.stringify(body) };
  const key = `${url} ${options.body}`;
  if (!underWay.has(key)) {
    const answer = call(url, options).finally(() => underWay.delete(key));
    underWay.set(key, answer);
  }
  return underWay.get(key);
}
