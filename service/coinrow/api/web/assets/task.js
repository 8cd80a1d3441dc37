// Work that waits on the service. It shows on the control that began it, and so does its failure.
import { drawProblem } from "./problems.js";

/** Runs one piece of work at a time: a new one cancels the last, and takes its message away. */
export class Task {
  #running = null;

  cancel() {
    this.#running?.abort();
  }

  /** `work` is given a signal, to pass to its requests. */
  async run(control, work) {
    if (control.matches("button[aria-busy]")) return; // a further tap on the same button
    this.cancel();
    const { signal } = (this.#running = new AbortController());
    let problem = null;
    signal.onabort = () => {
      control.ariaBusy = null;
      if (problem?.contains(document.activeElement)) control.focus();
      problem?.remove();
    };
    control.ariaBusy = true;
    try {
      await work(signal);
    } catch (error) {
      if (signal.aborted) return;
      problem = drawProblem(error, () => this.run(control, work));
      control.closest(":has(.problems)").querySelector(".problems").append(problem);
      problem.scrollIntoView({ block: "nearest" });
    } finally {
      if (!signal.aborted) control.ariaBusy = null;
    }
  }
}
