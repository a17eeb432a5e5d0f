// Takes the place of the solver's worker. The tests' server runs the wheel's `exchange` natively,
// which saves the seconds that Pyodide takes to start.

window.Worker = class extends EventTarget {
  #address = `/exchange/${Math.random()}`;
  #inbox = [];
  #isWorking = false;

  constructor() {
    super();
    queueMicrotask(() => this.#send({ type: "ready" }));
  }

  postMessage(request) {
    this.#inbox.push(structuredClone(request));
    if (!this.#isWorking) this.#work();
  }

  terminate() {
    this.onmessage = null;
  }

  #send(data) {
    const event = new MessageEvent("message", { data });
    this.dispatchEvent(event);
    this.onmessage?.(event);
  }

  async #work() {
    this.#isWorking = true;
    for (let busy = true; this.onmessage && (busy || this.#inbox.length > 0); ) {
      const body = JSON.stringify(this.#inbox.splice(0));
      // Leaving the page breaks the request off. Any other failure is left to the page's watchdog.
      const answer = await fetch(this.#address, { method: "POST", body })
        .then((response) => response.json())
        .catch(() => null);
      if (!answer) return;
      busy = answer.busy;
      this.#send({ type: "replies", replies: answer.replies });
    }
    this.#isWorking = false;
  }
};
