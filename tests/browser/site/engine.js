// Asks the engine of an open page of the site directly, for the tests and the benchmark.

/** The JSON walkthrough that the page makes of the puzzle, as the command line prints it. */
export const walkthroughOn = (page, puzzle, lang = "en") =>
  page.evaluate(
    async (fields) => {
      const { ask } = await import(new URL("engine.js", document.querySelector("script[src$='main.js']").src));
      return `${(await ask("explain", fields)).walkthrough}\n`;
    },
    { puzzle, lang },
  );
