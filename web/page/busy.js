// Says so when the engine has been at work for a while, and lets the user stop it.
import { button, make } from "./dom.js";
import { requests, say, underWay } from "./engine.js";

const SECONDS_UNANNOUNCED = 2;
const MILLISECONDS_A_TICK = 250;

/** The requests that have taken long, each with its whole seconds. */
const longWork = () =>
  [...underWay]
    .map(([work, start]) => ({ work, seconds: Math.floor((performance.now() - start) / 1000) }))
    .filter(({ seconds }) => seconds >= SECONDS_UNANNOUNCED);

export function watchLongWork() {
  const words = make("span");
  const stop = button("", () => longWork().forEach(({ work }) => work.abort(new Error(say("work.stopped")))));
  const bar = make("aside", { id: "busy", hidden: "" }, words, stop);
  document.body.append(bar);

  let ticking = false;
  const tick = () => {
    const [oldest] = longWork();
    bar.hidden = !oldest;
    words.textContent = oldest ? say("work.busy", { seconds: oldest.seconds }) : "";
    stop.textContent = say("work.stop");
    ticking = underWay.size > 0;
    if (ticking) setTimeout(tick, MILLISECONDS_A_TICK);
  };
  requests.addEventListener("start", () => ticking || tick());
}
