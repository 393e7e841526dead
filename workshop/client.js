// The page's end of the worker. It does one thing at a time, and the only way to stop it is to start another.

/** @param {string} id */
const embedded = (id) => document.getElementById(id)?.textContent ?? "";

/** @type {Course} */
const course = JSON.parse(embedded("course-data"));

/** @type {Renderer} */
const tefter = (() => {
  /** A new worker has to compile the modules again, so a call that is no longer wanted gets this many milliseconds. */
  const GRACE = 700;
  const source = URL.createObjectURL(new Blob([embedded("worker")], { type: "text/javascript" }));

  /**
   * @typedef {object} Call
   * @property {{ request?: { call: string } & Record<string, unknown>, text?: string }} message
   * @property {Progress} [progress]
   * @property {(answer: any) => void} resolve
   * @property {(error: Error) => void} reject
   */
  /** The first is under way. @type {Call[]} */
  let calls = [];
  /** @type {Worker | undefined} */
  let worker;
  let deadline = 0;

  const abort = (/** @type {Call} */ call) => call.reject(new DOMException("stopped", "AbortError"));
  const isReplaceable = (/** @type {Call} */ call) => ["show", "classSet"].includes(call.message.request?.call ?? "");

  function start() {
    const made = new Worker(source);
    made.postMessage({ packed: ["renderer-module", "lessons-module", "bundle"].map(embedded) });
    made.onmessage = ({ data }) => {
      if (data.progress) return calls[0].progress?.(data.progress[0], data.progress[1]);
      if ("fault" in data) calls[0].reject(new Error(data.fault));
      else calls[0].resolve(data.answer);
      next();
    };
    made.onerror = ({ message }) => {
      calls[0]?.reject(new Error(message));
      stop();
    };
    return made;
  }

  function send() {
    if (calls.length > 0) (worker ??= start()).postMessage(calls[0].message);
  }

  function next() {
    clearTimeout(deadline);
    deadline = 0;
    calls.shift();
    send();
  }

  /** Ends the call that is under way. */
  function stop() {
    if (worker) Object.assign(worker, { onmessage: null, onerror: null }).terminate();
    worker = undefined;
    calls.slice(0, 1).forEach(abort);
    next();
  }

  /**
   * @param {Call["message"]} message
   * @param {Progress} [progress]
   * @returns {Promise<any>}
   */
  const ask = (message, progress) =>
    new Promise((resolve, reject) => {
      if (calls.push({ message, progress, resolve, reject }) === 1) send();
    });

  /** Makes way for a call that outdates every page asked for so far. */
  function overtake() {
    calls.filter(isReplaceable).forEach(abort);
    calls = calls.filter((call, index) => index === 0 || !isReplaceable(call));
    if (calls.length > 0 && isReplaceable(calls[0])) deadline ||= window.setTimeout(stop, GRACE);
  }

  return {
    show(draft, progress) {
      overtake();
      return ask({ request: { call: "show", draft } }, progress);
    },
    edit: (draft, change) => ask({ request: { call: "edit", draft, change } }),
    classSet: (draft, pupils, progress) => ask({ request: { call: "classSet", draft, pupils } }, progress),
    save: (draft) => ask({ request: { call: "save", draft } }),
    open: (files, language) => ask({ request: { call: "open", files, language } }),
    notices: () => ask({ text: embedded("licences") }),
    cancel() {
      calls.splice(1).forEach(abort);
      if (calls.length > 0) stop();
    },
  };
})();
