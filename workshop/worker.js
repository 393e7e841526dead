// The worker: runs the renderer once for each request, and the lessons whenever the renderer asks.

/** @typedef {{ renderer: WebAssembly.Module, lessons: WebAssembly.Module, bundle: Uint8Array }} Loaded */

/** @param {string} packed gzip in base64 */
async function unpack(packed) {
  const binary = atob(packed);
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < bytes.length; at += 1) bytes[at] = binary.charCodeAt(at);
  return new Uint8Array(await new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer());
}

/**
 * @param {string[]} packed the renderer, the lessons and the bundle
 * @returns {Promise<Loaded>}
 */
async function load(packed) {
  const [renderer, lessons, bundle] = packed.map(unpack);
  const [first, second] = [renderer, lessons].map(async (bytes) => WebAssembly.compile(await bytes));
  return { renderer: await first, lessons: await second, bundle: await bundle };
}

/**
 * Standard input that holds these bytes, and whatever is added to the list later.
 *
 * @param {Uint8Array[]} waiting
 */
const inputOf = (waiting) => (/** @type {number} */ room) => {
  const next = waiting.shift() ?? new Uint8Array();
  if (next.length > room) waiting.unshift(next.subarray(room));
  return next.subarray(0, room);
};

/** Collects a stream as text. A letter may be cut in two between writes. */
class Printout {
  text = "";
  decoder = new TextDecoder("utf-8", { ignoreBOM: true });

  /** @param {Uint8Array} bytes */
  add(bytes) {
    this.text += this.decoder.decode(bytes, { stream: true });
  }
}

/**
 * @param {WebAssembly.Module} lessons
 * @param {{ arguments: string[], environment: [string, string][], input: string }} invocation
 */
function runLesson(lessons, invocation) {
  const MOST_PRINTED = 50_000_000;
  const [stdout, stderr] = [new Printout(), new Printout()];
  try {
    runCommand(lessons, {
      ...invocation,
      read: inputOf([new TextEncoder().encode(invocation.input)]),
      write(stream, bytes) {
        (stream === 1 ? stdout : stderr).add(bytes);
        if (stdout.text.length + stderr.text.length > MOST_PRINTED) throw new RangeError("too much output");
      },
    });
  } catch {
    // A panic ends in a trap. The renderer reads from what was printed how far the lesson came.
  }
  return { stdout: stdout.text, stderr: stderr.text };
}

/**
 * @param {Loaded} loaded
 * @param {object} request a `Request` of src/browser
 * @param {Progress} progress
 */
function render({ renderer, lessons, bundle }, request, progress) {
  const line = (/** @type {object} */ value) =>
    new TextEncoder().encode(`${JSON.stringify(value, (_, part) => (ArrayBuffer.isView(part) ? Array.from(/** @type {Uint8Array} */ (part)) : part))}\n`);
  const waiting = [bundle, new TextEncoder().encode("\n"), line(request)];
  const [said, complaints] = [new Printout(), new Printout()];
  let answer;
  /** @type {Surroundings["write"]} */
  const write = (stream, bytes) => {
    (stream === 1 ? said : complaints).add(bytes);
    if (!said.text.endsWith("\n")) return;
    const message = JSON.parse(said.text);
    said.text = "";
    if (message.run) waiting.push(line(runLesson(lessons, message.run)));
    else if (message.progress) progress(message.progress[0], message.progress[1]);
    else ({ answer } = message);
  };
  try {
    runCommand(renderer, { arguments: ["renderer"], environment: [], read: inputOf(waiting), write });
  } catch (error) {
    complaints.text += error;
  }
  return answer ? { answer } : { fault: complaints.text };
}

/** @type {Promise<Loaded>} */
let modules;
self.onmessage = async ({ data: { packed, request, text } }) => {
  try {
    if (packed) modules = load(packed);
    else if (text) postMessage({ answer: new TextDecoder().decode(await unpack(text)) });
    else postMessage(render(await modules, request, (...progress) => postMessage({ progress })));
  } catch (error) {
    postMessage({ fault: `${error}` });
  }
};
