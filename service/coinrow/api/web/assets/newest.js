/** Lets only the newest of some requests count: the reply or failure of an older one is dropped. */
export class Newest {
  #current = null;

  /** Settles as `work` does, unless it is dropped first: then it never settles. */
  only(work) {
    this.#current = work;
    return new Promise((resolve) => {
      const settle = () => this.#current === work && resolve(work);
      work.then(settle, settle);
    });
  }

  drop() {
    this.#current = null;
  }
}
