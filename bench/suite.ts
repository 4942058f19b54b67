// What a workload is, and the ones under bench/workloads. Each is a chunk file that defines a subclass of
// BenchWorkload named after it: large-integers.st defines LargeIntegersWorkload.
import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";

export type Group = "micro" | "library" | "system" | "plugins" | "interface" | "awfy";

export interface Workload {
  name: string;
  group: Group;
  className: string;
  /** Chunk texts in loading order. Workloads may share some, and each is loaded once. */
  sources: string[];
}

export function smalltalkSource(name: string): string {
  return readFileSync(join(import.meta.dirname, "smalltalk", `${name}.st`), "utf8");
}

export function ownWorkloads(groups: Group[] = ["micro", "library", "system"]): Workload[] {
  return groups.flatMap((group) => {
    const folder = join(import.meta.dirname, "workloads", group);
    return readdirSync(folder).map((file) => {
      const name = basename(file, ".st");
      const className = `${name.replace(/(?:^|-)(.)/g, (_, initial: string) => initial.toUpperCase())}Workload`;
      return { name, group, className, sources: [readFileSync(join(folder, file), "utf8")] };
    });
  });
}

/** The items that `names` picks, by their own name or their group's; with no name, all but the slow `system` group. */
export function select<Item extends { name: string; group: string }>(items: Item[], names: string[]): Item[] {
  const matches = (item: Item, name: string): boolean => item.name === name || item.group === name;
  const unknown = names.find((name) => !items.some((item) => matches(item, name)));
  if (unknown !== undefined) {
    throw new Error(`"${unknown}" is not one of ${items.map((item) => item.name).join(", ")}`);
  }
  return names.length === 0
    ? items.filter((item) => item.group !== "system")
    : items.filter((item) => names.some((name) => matches(item, name)));
}
