// Has the service worker keep the site for use offline, and says when it has fetched a new release.
import { button, make } from "./dom.js";
import { library, say } from "./engine.js";

function offerRelease() {
  // A page that has not started yet has neither words nor any work to lose.
  if (!library.languages) return location.reload();
  const notice = make("aside", { id: "release", role: "status" }, say("site.release"));
  notice.append(
    button(say("site.reload"), () => location.reload()),
    button(say("site.later"), () => notice.remove()),
  );
  document.getElementById("release")?.remove();
  document.body.append(notice);
}

/** @param {ServiceWorkerContainer} workers */
async function keepOffline(workers) {
  const ownRelease = new URL(".", import.meta.url).href;
  workers.addEventListener("message", ({ data }) => data.release !== ownRelease && offerRelease());
  const registration = await workers.register("service-worker.js");
  // An installed page is rarely loaded afresh, which is when a browser would look by itself.
  document.addEventListener("visibilitychange", () => document.hidden || registration.update().catch(() => {}));
}

// Browsers have service workers only on a secure page, and some not in a private window. The site then works online.
if (navigator.serviceWorker) keepOffline(navigator.serviceWorker).catch(() => {});
