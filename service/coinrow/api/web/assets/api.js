// Talking to the service.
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

/** `signal`, from an AbortController, cancels a request whose answer is no longer wanted. */
export function get(route, fields = {}, signal) {
  const url = new URL(route, SERVICE);
  url.search = new URLSearchParams(fields);
  return send(url, {}, signal);
}

export function post(route, fields, signal) {
  const headers = { "Content-Type": "application/json" };
  return send(new URL(route, SERVICE), { method: "POST", headers, body: JSON.stringify(fields) }, signal);
}

async function send(url, options, cancel = new AbortController().signal) {
  const signal = AbortSignal.any([cancel, AbortSignal.timeout(30_000)]);
  const response = await fetch(url, { ...options, signal }).catch(() => null);
  const reply = await response?.json().catch(() => null);
  cancel.throwIfAborted();
  if (!response) throw new ServiceError({});
  const detail = { url, body: options.body, status: response.status, reply };
  traffic.dispatchEvent(new CustomEvent("exchange", { detail }));
  if (!response.ok || !reply) throw new ServiceError(reply ?? {});
  return reply;
}
