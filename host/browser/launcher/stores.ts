// What this browser has kept: each image with its files, to run, download, delete or reset.

import { folderOf, isFileError, nameOf, reasonFor } from "../../platform/files.js";
import { button, describeSize, element, sentence } from "../page/dom.js";
import { database, lockStore, type StoreRecord, Volume } from "../storage/database.js";
import { STORED } from "../storage/source.js";
import { linkTo } from "./link.js";

const DOWNLOAD_MILLISECONDS = 60_000;

interface StoredFile {
  path: string;
  size: number;
  volume: Volume;
  isSaved: boolean;
}

export function describeProblem(error: unknown): string {
  return sentence(isFileError(error) ? `the browser's storage has failed: ${reasonFor(error)}` : error);
}

/** What has been saved comes first. */
async function filesOf(store: string): Promise<StoredFile[]> {
  const files = new Map<string, StoredFile | undefined>();
  for (const part of ["saved", "original"] as const) {
    const volume = new Volume(store, part);
    for (const { path, kind, size } of await volume.listAll()) {
      if (!files.has(path))
        files.set(path, kind === "file" ? { path, size, volume, isSaved: part === "saved" } : undefined);
    }
  }
  return [...files.values()].filter((file) => file !== undefined);
}

async function downloadFile({ path, volume }: StoredFile): Promise<void> {
  const bytes = await volume.read(path);
  if (!bytes) throw new Error(`${nameOf(path)} is no longer there`);
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  element("a", { href, download: nameOf(path) }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MILLISECONDS);
}

export class StoreCard {
  readonly element = element("article");
  private readonly problem = element("p", { className: "problem", role: "alert" });
  private readonly details = element("details");

  /** The card of a running image only offers downloads. */
  constructor(
    private record: StoreRecord,
    private readonly isRunning: boolean,
  ) {
    this.details.open = isRunning;
  }

  async show(): Promise<this> {
    const { record, isRunning } = this;
    const [title, link, files] = [nameOf(record.imagePath), linkTo(record), await filesOf(record.name)];
    const actions = [
      ...(link ? [element("a", { className: "button primary", href: link }, "Run")] : []),
      this.changing("Reset", `Delete all that has been saved in ${title}, and go back to the clean image?`, () =>
        this.reset(),
      ),
      this.changing("Remove", `Remove ${title} and all its files from this browser?`, () => this.remove()),
    ];
    const size = describeSize(files.reduce((sum, file) => sum + file.size, 0));
    this.details.replaceChildren(
      element("summary", {}, `${files.length} ${files.length === 1 ? "file" : "files"}, ${size}`),
      element("table", {}, ...files.map((file) => this.row(file))),
    );
    this.element.replaceChildren(
      element("div", { className: "row" }, element("h3", {}, title), ...(isRunning ? [] : actions)),
      element("p", {}, record.url.startsWith(STORED) ? "" : record.url),
      this.problem,
      this.details,
    );
    return this;
  }

  private row(file: StoredFile): HTMLElement {
    const { path, size, isSaved } = file;
    const folder = `${folderOf(this.record.imagePath)}/`;
    const name = path.startsWith(folder) ? path.slice(folder.length) : path;
    const actions = [
      button("Download", () => this.reporting(() => downloadFile(file)), { ariaLabel: `Download ${name}` }),
    ];
    if (isSaved && !this.isRunning) {
      const deletion = this.changing("Delete", `Delete the saved ${name}?`, () => this.deleteFile(file));
      actions.unshift(Object.assign(deletion, { ariaLabel: `Delete ${name}` }));
    }
    const cells = [
      [name],
      [isSaved ? "saved" : "original"],
      [describeSize(size)],
      actions.flatMap((each) => [" ", each]),
    ];
    return element("tr", {}, ...cells.map((contents) => element("td", {}, ...contents)));
  }

  private async reporting(action: () => Promise<void>): Promise<void> {
    this.problem.textContent = "";
    await action().catch((error) => {
      this.problem.textContent = describeProblem(error);
    });
  }

  /** A button that changes the store, which no running image may be using. */
  private changing(label: string, question: string, change: () => Promise<void>): HTMLButtonElement {
    const whileLocked = async (): Promise<void> => {
      const release = await lockStore(this.record.name);
      if (!release) throw new Error("this image is open in another tab or window; close that first");
      await change().finally(release);
      await this.show();
    };
    return button(label, () => confirm(question) && this.reporting(whileLocked));
  }

  private async forgetSavedImage(): Promise<void> {
    this.record = { ...this.record, savedImagePath: undefined };
    await (await database()).put("stores", this.record);
  }

  /** The original of that name, if there is one, comes back. */
  private async deleteFile({ path, volume }: StoredFile): Promise<void> {
    if (path === this.record.savedImagePath) await this.forgetSavedImage();
    await volume.forget(path);
  }

  private async reset(): Promise<void> {
    await this.forgetSavedImage();
    await new Volume(this.record.name, "saved").forget();
  }

  private async remove(): Promise<void> {
    const { name } = this.record;
    await this.reset();
    await (await database()).delete("stores", name);
    await new Volume(name, "original").forget();
    this.element.remove();
  }
}
