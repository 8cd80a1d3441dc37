// Saying what went wrong, in a box that holds a message and a Try again button.

// The failures that may pass by themselves, by the service's codes.
const PASSING = {
  no_answer: "The server did not answer. Check your connection.",
  rate_limited: "That was too many requests at once. Wait a moment.",
  busy: "The server is busy. Wait a moment.",
  unavailable: "The server is unavailable just now. Wait a moment.",
  request_timeout: "The connection is too slow just now.",
  internal_error: "Something went wrong on the server.",
};

/** Run an action. If it fails say why, and offer to try again where that could help. */
export async function attempt(box, action) {
  box.hidden = true;
  try {
    await action();
  } catch (error) {
    const passing = PASSING[error.code];
    box.hidden = false;
    box.querySelector("p").textContent = passing ?? error.message;
    const retry = box.querySelector("button");
    retry.hidden = !passing;
    retry.onclick = () => attempt(box, action);
    box.scrollIntoView({ block: "nearest" });
  }
}
