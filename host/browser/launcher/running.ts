// The page of a link that names an image.

import "wasmtalk/browser";
import { nameOf } from "../../platform/files.js";
import { element } from "../page/dom.js";
import { database } from "../storage/database.js";
import { nameInUrl } from "../storage/server-folder.js";
import { STORED } from "../storage/source.js";
import type { Link } from "./link.js";
import { appendToLog, part } from "./page.js";
import { describeProblem, StoreCard } from "./stores.js";

export function showRunning({ image, options }: Link): void {
  const output = part("output");
  const view = element("wasmtalk-image", { autofocus: true });
  view.options = {
    ...options,
    stdout: (text) => appendToLog(output, text),
    stderr: (text) => appendToLog(output, text, "problem"),
  };
  view.setAttribute("src", image.href);
  output.before(view);
  part("running").hidden = false;

  const findRecord = async () => (await database()).get("stores", options.store);
  const setTitle = (name: string): void => {
    document.title = part("title").textContent = name;
  };
  if (image.protocol !== STORED) setTitle(nameInUrl(image));
  else
    findRecord().then(
      (record) => setTitle(nameOf(record?.imagePath ?? "")),
      () => {},
    );

  async function fileList(): Promise<HTMLElement> {
    if (options.savesToServer) return element("p", {}, `This image's files are on disk, in ${options.root}.`);
    const record = await findRecord();
    return record ? (await new StoreCard(record, true).show()).element : element("p", {}, "Nothing is stored yet.");
  }

  part("show-files").onclick = async () => {
    part("file-list").replaceChildren(await fileList().catch(describeProblem));
    part<HTMLDialogElement>("files").showModal();
  };
  part("send-interrupt").onclick = () => view.image?.interrupt();
  part("full-screen").onclick = () => {
    view.image?.setFullScreen(true);
    view.image?.focus();
  };
}
