// What the page and the solver's worker tell each other. Requests are in docs/worker.md.

export type Reply =
  | { id: number; type: "progress" | "done"; value: unknown }
  | {
      id: number;
      type: "error";
      code: string;
      message: string;
      kind?: string;
      values?: Record<string, unknown>;
    };

/** The steps of loading, in order. A later visit has nothing to install. */
export type Step = "download" | "python" | "install";

/** A file did not arrive, or arrived with the wrong content, or Python did not start or cannot. */
export type Fault = "network" | "damaged" | "start" | "oldBrowser" | "noWasm";

/** Given to the worker as its name, in JSON. */
export interface WorkerSettings {
  platform: string;
  maxTouchPoints: number;
  startsClean: boolean;
}

export type WorkerMessage =
  | { type: "alive"; lock: string }
  | { type: "loading"; step: Step; fraction: number }
  | { type: "ready" }
  | { type: "downloaded" }
  | { type: "replies"; replies: Reply[] }
  | { type: "failed"; detail: string; fault: Fault; url?: string };
