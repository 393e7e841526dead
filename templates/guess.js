// "Guess first". A hidden answer opens when the practice above it is answered, and stays open after a reload or Back.
// Without this script it opens when the reader asks.
(() => {
  const guesses = [.../** @type {NodeListOf<HTMLDetailsElement>} */ (document.querySelectorAll("details.guess"))];
  /** @param {HTMLDetailsElement} guess */
  const piecesOf = (guess) => guesses.filter((other) => other.dataset.guess === guess.dataset.guess);

  // A note for the teacher, or the rows of two languages, cut an answer into pieces. They share the first control.
  for (const guess of guesses) {
    const [first] = piecesOf(guess);
    const isBeside = guess.closest(".row")?.contains(first);
    guess.classList.toggle("continued", guess !== first && !isBeside);
    if (history.state?.guesses?.includes(guess.dataset.guess)) guess.open = true;
    guess.addEventListener("toggle", () => {
      for (const piece of piecesOf(guess)) piece.open = guess.open;
      const open = guesses.filter((own) => own.open && !own.matches(".continued")).map((own) => own.dataset.guess);
      if (`${open}` === `${history.state?.guesses ?? ""}`) return;
      try {
        history.replaceState({ ...history.state, guesses: open }, "");
      } catch {
        // A page in a sandbox has no history of its own.
      }
    });
  }

  addEventListener("tefter:answered", ({ target }) => {
    const cell = target instanceof Element ? target.closest(".cell") : null;
    if (!cell || cell.querySelector('[data-widget="practice"]:not([data-answered])')) return;
    // On the wall the teacher chooses the moment.
    if (document.documentElement.matches(".projector")) return;
    const cells = [...document.querySelectorAll("main .cell")];
    const follows = (/** @type {Element} */ other) =>
      !other.closest(".teacher, .solution") &&
      other.querySelector(":scope > :not(.quiet, details.source)") !== null &&
      other.getAttribute("data-spot") !== cell.getAttribute("data-spot");
    const next = cells.slice(cells.indexOf(cell) + 1).find(follows);
    next?.closest("details.guess")?.setAttribute("open", "");
  });

  // Not every browser unfolds what a link points into.
  const unfoldTarget = () => {
    let fold = document.querySelector(":target")?.closest("details:not([open])");
    if (!fold) return;
    for (; fold; fold = fold.closest("details:not([open])")) fold.setAttribute("open", "");
    document.querySelector(":target")?.scrollIntoView();
  };
  addEventListener("load", unfoldTarget);
  addEventListener("hashchange", unfoldTarget);
})();
