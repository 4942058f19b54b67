// The launcher: runs the image that its link names, and is otherwise the home page.

import { sentence } from "../page/dom.js";
import { readLink } from "./link.js";
import { part } from "./page.js";
import { showRunning } from "./running.js";

async function showHome(problem = ""): Promise<void> {
  part("home").hidden = false;
  part("problem").textContent = problem;
  (await import("./home.js")).setUpHome();
}

const query = new URLSearchParams(location.search);
try {
  if (query.get("image")) showRunning(readLink(query, location.href));
  else showHome();
} catch (error) {
  showHome(sentence(error));
}

// Without it the launcher still works, but only online.
addEventListener("load", () => navigator.serviceWorker?.register("./offline.js").catch(() => {}));
