// A small game from the solver's table, which src/lesson/widget/ wrote and where its forms are described.
/* global tefterWidgets */
/* exported tefterTable */

/**
 * @typedef {object} PlayTable
 * @property {Record<string, string>} words
 * @property {[value: number, distance: number, words: string][]} [scores] from the worst to the best, unless only the engine plays it
 * @property {number[]} values of each start, for the player to move
 * @property {number} [seat] who moves first
 * @property {number[][]} lines
 * @property {string[]} [lineTexts] what is said of each line
 * @property {string[]} [endings] why a game ends in a loss, a draw or a win for the player who would move next
 * @property {string} [why] the author's sentence for every ending
 * @property {string | null} [figure] the shape to form
 * @property {boolean} [cards] whether the squares are numbered cards
 * @property {number} [columns] of a grid
 * @property {string[]} [names] of the moves, if there is no grid
 * @property {string} [stones] the pile in each position
 * @property {number[]} [piles] the pile of each start
 * @property {PlayListed} [listed]
 * @property {object} [voice]
 * @property {boolean} [hasOwnRules]
 */

/** @type {(table: PlayTable, start: number) => PlaySource} */
const tefterTable = (() => {
  const { unpack, fill } = tefterWidgets;

  /**
   * @typedef {{ name: number, again: boolean, rank: number, to: number }} Step
   * @typedef {{ start?: number, picture: (position: number) => string, steps: (position: number) => Step[] }} Graph
   */

  /** @type {(table: { pictures: string[], graph: string }) => Graph} */
  const readListed = ({ pictures, graph }) => {
    const numbers = unpack(graph).reverse();
    const next = () => numbers.pop() ?? 0;
    const step = () => {
      const name = next();
      return { name: Math.floor(name / 2), again: name % 2 === 1, rank: next(), to: next() };
    };
    /** @type {{ picture: string, steps: Step[] }[]} */
    const positions = [];
    while (numbers.length > 0) positions.push({ picture: pictures[next()], steps: Array.from({ length: next() }, step) });
    return { picture: (at) => positions[at].picture, steps: (at) => positions[at].steps };
  };

  /** @type {(table: { signs: string[], start: number, symmetries: number[][], boards: string }) => Graph} */
  const readFilling = ({ signs, start, symmetries, boards }) => {
    const numbers = unpack(boards);
    /** @type {Map<number, number>} */
    const ranks = new Map();
    for (let index = 0, key = 0; index < numbers.length; index += 2) ranks.set((key += numbers[index]), numbers[index + 1]);
    const [weights] = symmetries;
    /** @param {number} key */
    const digits = (key) => weights.map((weight) => ((key - (key % weight)) / weight) % signs.length);
    /** @param {number} key */
    const rankOf = (key) => {
      const board = digits(key);
      return ranks.get(Math.min(...symmetries.map((moved) => board.reduce((sum, digit, at) => sum + digit * moved[at], 0))));
    };
    /** @type {Map<number, Step[]>} */
    const known = new Map();
    /** @param {number} key */
    const steps = (key) => {
      const found = known.get(key) ?? [];
      if (known.has(key)) return found;
      for (const [at, held] of digits(key).entries()) {
        for (let digit = 1; held === 0 && digit < signs.length; digit += 1) {
          const to = key + digit * weights[at];
          const rank = rankOf(to);
          if (rank !== undefined) found.push({ name: at + 1, again: false, rank, to });
        }
      }
      known.set(key, found);
      return found;
    };
    return { start, picture: (key) => digits(key).map((digit) => signs[digit]).join(""), steps };
  };

  return (table, start) => {
    const { words, scores = [], columns, names = [] } = table;
    const graph = "graph" in table ? readListed(/** @type {any} */ (table)) : readFilling(/** @type {any} */ (table));
    const [piles, first] = [unpack(table.stones ?? ""), graph.start ?? start];

    /** @param {number[]} moves */
    const follow = (moves) => {
      let [position, before, seat] = [first, first, table.seat ?? 0];
      /** @type {Step | undefined} */
      let last;
      const seats = moves.map((place) => {
        const mover = seat;
        last = graph.steps(position)[place];
        [before, position, seat] = [position, last.to, last.again ? seat : 1 - seat];
        return mover;
      });
      const steps = last && scores[last.rank][1] === 1 ? [] : graph.steps(position);
      return { position, before, seat, seats, last, steps };
    };

    /** @type {(step: Step) => PlayMove} */
    const describe = ({ name, to }) => {
      if (!columns) return { squares: [], sign: null, name: names[name] };
      return { squares: [name], sign: [...graph.picture(to)][name - 1].replace(".", "") || null, name: null };
    };

    /** @type {(moves: number[]) => PlayScene} */
    const scene = (moves) => {
      const { position, before, seat, seats, last, steps } = follow(moves);
      const text = graph.picture(position);
      const signs = [...text];
      /** @param {number[]} line */
      const isFilled = (line) => line.every((name) => (signs[name - 1] ?? ".") !== "." && signs[name - 1] === signs[line[0] - 1]);
      const filled = steps.length > 0 ? [] : table.lines.filter(isFilled);
      const value = last ? scores[last.rank][0] * (last.again ? 1 : -1) : table.values[start];
      const lines = filled.map((line) => table.lineTexts?.[table.lines.indexOf(line)] ?? fill(words.line, line.join(", ")));
      const rule = table.endings?.[Math.sign(value) + 1] ?? (filled.length > 0 ? "" : words.noMove);
      const why = [piles[position] > 0 ? words.stuck : "", ...lines, rule].join(" ").trim();
      /** @type {PlayPicture} */
      let picture = { text, names, stones: piles[position], before: piles[before] };
      if (columns) picture = table.cards ? { cards: text } : { panels: [{ columns, signs: text, first: 1 }] };
      return {
        picture,
        figure: table.figure,
        isPerfect: true,
        lit: filled.flat(),
        moves: steps.map(describe),
        last: last ? describe(last) : null,
        seats,
        seat,
        ending: steps.length > 0 ? null : { value, why },
      };
    };

    return {
      canDraw: scores.some(([value]) => value === 0),
      scene,
      scores: (moves) => follow(moves).steps.map(({ rank }) => scores[rank]),
      choice(moves) {
        const ranks = follow(moves).steps.map(({ rank }) => rank);
        const best = [...ranks.keys()].filter((place) => ranks[place] === Math.max(...ranks));
        return best[Math.floor(Math.random() * best.length)];
      },
    };
  };
})();
