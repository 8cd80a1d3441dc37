// All that a browser game needs to talk to coinrow. In your own game, set SERVICE to its address.
const SERVICE = new URL("..", import.meta.url);

/** Fires "exchange" after every reply, with the request and the reply as its detail. */
export const traffic = new EventTarget();

/** A request that failed. `code` is the service's name for why, or "no_answer". */
export class ServiceError extends Error {
  constructor({ code = "no_answer", detail = "The service did not answer." }) {
    super(detail);
    this.code = code;
  }
}

export function get(route, fields = {}) {
  const url = new URL(route, SERVICE);
  url.search = new URLSearchParams(fields);
  return send(url, {});
}

export function post(route, fields) {
  return send(new URL(route, SERVICE), {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(fields),
  });
}

async function send(url, options) {
  const response = await fetch(url, { ...options, signal: AbortSignal.timeout(30_000) }).catch(() => {
    throw new ServiceError({});
  });
  const reply = await response.json().catch(() => null);
  const detail = { url, body: options.body, status: response.status, reply };
  traffic.dispatchEvent(new CustomEvent("exchange", { detail }));
  if (!response.ok || !reply) throw new ServiceError(reply ?? {});
  return reply;
}
