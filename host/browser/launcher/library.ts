// The home page's images: takes in dropped and chosen files, and lists those that are stored.

import { database } from "../storage/database.js";
import { type Bundle, createStore, unpack } from "../storage/image-store.js";
import { DEFAULT_ROOT, STORED } from "../storage/source.js";
import { linkTo } from "./link.js";
import { part } from "./page.js";
import { describeProblem, StoreCard } from "./stores.js";

async function takeIn(files: File[]): Promise<void> {
  const main = files.filter(({ name }) => /\.(image|zip)$/i.test(name));
  if (main.length === 0) throw new Error("none of those files is an .image or a .zip");
  if (main.length > 1) throw new Error(`choose one image at a time, not ${main.map(({ name }) => name).join(" and ")}`);
  const bundle: Bundle = new Map();
  for (const file of files) {
    for (const entry of await unpack(DEFAULT_ROOT, file.name, new Uint8Array(await file.arrayBuffer())))
      bundle.set(...entry);
  }
  const url = STORED + crypto.randomUUID();
  const imagePath = [...bundle.keys()].find((path) => /\.image$/i.test(path)) as string;
  const record = { name: url, url, root: DEFAULT_ROOT, imagePath };
  await createStore(record, bundle);
  location.assign(linkTo(record) as string);
}

async function listStores(): Promise<void> {
  const records = await (await database()).getAll("stores");
  const cards = await Promise.all(records.map((record) => new StoreCard(record, false).show()));
  part("stores").replaceChildren(...cards.map((card) => card.element));
}

export function setUpLibrary(): void {
  const [zone, picker, problem] = [part("drop-zone"), part<HTMLInputElement>("picker"), part("problem")];
  const report = (error: unknown): void => {
    problem.textContent = describeProblem(error);
  };
  const open = (files: FileList | null | undefined): void => {
    problem.textContent = "";
    if (files?.length) takeIn([...files]).catch(report);
    picker.value = "";
  };
  picker.onchange = () => open(picker.files);
  for (const type of ["dragover", "dragleave", "drop"] as const) {
    document.addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      zone.classList.toggle("over", type === "dragover");
      if (type === "drop") open(event.dataTransfer.files);
    });
  }
  listStores().catch(report);
  addEventListener("pageshow", ({ persisted }) => persisted && listStores().catch(report));
}
