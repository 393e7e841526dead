// As much of WASI as Tefter's modules use: arguments, the environment and the three streams. There are no files.

/**
 * @typedef {object} Surroundings
 * @property {string[]} arguments
 * @property {[string, string][]} environment
 * @property {(room: number) => Uint8Array} read the next bytes of standard input; none at its end
 * @property {(stream: number, bytes: Uint8Array) => void} write
 */

/**
 * Runs a command in an instance of its own, until it ends or traps.
 *
 * @param {WebAssembly.Module} module
 * @param {Surroundings} surroundings
 */
function runCommand(module, { arguments: given, environment, read, write }) {
  const [SUCCESS, BAD_FILE, UNSUPPORTED] = [0, 8, 52];
  const exit = new Error("exit");
  // The memory moves when it grows, and an address past 2 GB arrives as a negative number.
  const memory = () => /** @type {WebAssembly.Memory} */ (instance.exports.memory).buffer;
  const bytes = (/** @type {number} */ at, /** @type {number} */ length) => new Uint8Array(memory(), at >>> 0, length);
  const get = (/** @type {number} */ at) => new DataView(memory()).getUint32(at >>> 0, true);
  const put = (/** @type {number} */ at, /** @type {number} */ value) => new DataView(memory()).setUint32(at >>> 0, value, true);

  /**
   * The two calls that hand over a list of texts.
   *
   * @param {string} name
   * @param {string[]} texts
   * @returns {Record<string, (...numbers: number[]) => void>}
   */
  function list(name, texts) {
    const items = texts.map((text) => new TextEncoder().encode(`${text}\0`));
    return {
      [`${name}_sizes_get`](count, size) {
        put(count, items.length);
        put(size, items.reduce((sum, item) => sum + item.length, 0));
      },
      [`${name}_get`](addresses, at) {
        items.forEach((item, index) => {
          put(addresses + 4 * index, at);
          bytes(at, item.length).set(item);
          at += item.length;
        });
      },
    };
  }

  /** @type {Record<string, (...numbers: number[]) => number | void>} */
  const calls = {
    ...list("args", given),
    ...list("environ", environment.map((pair) => pair.join("="))),
    fd_read(_stream, buffers, _count, done) {
      const next = read(get(buffers + 4));
      bytes(get(buffers), next.length).set(next);
      put(done, next.length);
    },
    fd_write(stream, buffers, count, done) {
      const parts = Array.from({ length: count }, (_, index) => bytes(get(buffers + 8 * index), get(buffers + 8 * index + 4)));
      for (const part of parts) write(stream, part);
      put(done, parts.reduce((sum, part) => sum + part.length, 0));
    },
    fd_prestat_get: () => BAD_FILE,
    random_get: (at, length) => void crypto.getRandomValues(bytes(at, length)),
    clock_time_get: (_clock, _precision, at) => new DataView(memory()).setBigUint64(at >>> 0, BigInt(Date.now()) * 1_000_000n, true),
    proc_exit() {
      throw exit;
    },
  };
  const wanted = WebAssembly.Module.imports(module).map(({ name }) => [
    name,
    (/** @type {number[]} */ ...numbers) => (name in calls ? (calls[name](...numbers) ?? SUCCESS) : UNSUPPORTED),
  ]);
  const instance = new WebAssembly.Instance(module, { wasi_snapshot_preview1: Object.fromEntries(wanted) });
  try {
    /** @type {() => void} */ (instance.exports._start)();
  } catch (error) {
    if (error !== exit) throw error;
  }
}
