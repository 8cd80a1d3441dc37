// Work that waits on the service. It shows on the control that began it, and so does its failure.
import { drawProblem } from "./problems.js";

const problems = []; // oldest first

/** One message at a time. An older one comes back only if its work is still undone. */
function showLatestProblem() {
  for (const each of problems) each.hidden = each !== problems.at(-1);
}

/** Runs one piece of work at a time: a new one cancels the last, and takes its message away. */
export class Task {
  #running = null;
  #failed = null;
  #purpose;

  /** `purpose` gives the words that follow "Try again to". */
  constructor(purpose) {
    this.#purpose = purpose;
  }

  cancel() {
    this.#running?.abort();
  }

  /** Run the last work again, if it failed. */
  retry() {
    if (this.#failed) this.run(...this.#failed);
  }

  /** `work` is given a signal, to pass to its requests. */
  async run(control, work) {
    if (control.matches("button[aria-busy]")) return; // a further tap on the same button
    this.cancel();
    const { signal } = (this.#running = new AbortController());
    let problem = null;
    signal.onabort = () => {
      control.ariaBusy = this.#failed = null;
      if (!problem) return;
      if (problem.contains(document.activeElement)) control.focus();
      problem.remove();
      problems.splice(problems.indexOf(problem), 1);
      showLatestProblem();
    };
    control.ariaBusy = true;
    try {
      await work(signal);
    } catch (error) {
      if (signal.aborted) return;
      this.#failed = [control, work];
      problem = drawProblem(error, this.#purpose(), () => this.retry());
      control.closest(":has(.problems)").querySelector(".problems").append(problem);
      problems.push(problem);
      showLatestProblem();
      problem.scrollIntoView({ block: "nearest" });
    } finally {
      if (!signal.aborted) control.ariaBusy = null;
    }
  }
}
