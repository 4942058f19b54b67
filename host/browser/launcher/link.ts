// What a link to the launcher may ask for. Anyone can make one, so it cannot name a store or grant the page.

import type { RunOptions } from "../options.js";
import type { StoreRecord } from "../storage/database.js";
import { nameInUrl } from "../storage/server-folder.js";
import { DEFAULT_ROOT } from "../storage/source.js";

export interface Link {
  image: URL;
  options: RunOptions & { store: string };
}

/** Throws if one of its URLs is malformed. */
export function readLink(query: URLSearchParams, page: string): Link {
  const urls = (name: string): URL[] =>
    query.getAll(name).map((text) => {
      if (!URL.canParse(text, page)) throw new Error(`the link's ${name} is not a URL: ${text}`);
      return new URL(text, page);
    });
  const [[image], projects] = [urls("image"), urls("project")];
  const files = [...urls("file"), ...projects];
  const root = query.get("root") ?? undefined;
  // `wasmtalk open` says where saves go. Its URLs differ from run to run, so its stores go by the image's path.
  const isFromDisk = query.has("saves") && image.origin === new URL(page).origin;
  const [, width, height] = /^(\d+)x(\d+)$/.exec(query.get("size") ?? "") ?? [];

  // Arguments, and files from elsewhere, can make an image run anything. They get a store of their own, and so
  // cannot reach what the person has saved in the image itself.
  const folder = image.href.slice(0, image.href.length - (image.search + image.hash).length).replace(/[^/]*$/, "");
  const isPlain = !query.has("arg") && files.every(({ href }) => folder !== "" && href.startsWith(folder));
  const plainStore = isFromDisk ? `disk ${root}/${nameInUrl(image)}` : image.href;
  return {
    image,
    options: {
      files,
      args: [...projects.map(nameInUrl), ...query.getAll("arg")],
      root,
      savesToServer: isFromDisk && isPlain && query.get("saves") === "server",
      store: isPlain ? plainStore : `?${query}`,
      size: width ? { width: Number(width), height: Number(height) } : undefined,
      hiDpi: query.has("hidpi") ? query.get("hidpi") !== "off" : undefined,
      jit: query.get("jit") === "off" ? "off" : undefined,
      swapButtons: query.has("swap-buttons"),
    },
  };
}

/** Undefined for a store that some other page of this site has named. */
export function linkTo({ name, url, root }: StoreRecord): string | undefined {
  if (name.startsWith("?")) return name;
  return name === url ? `?${new URLSearchParams({ image: url, ...(root !== DEFAULT_ROOT && { root }) })}` : undefined;
}
