// Which of the primitives that a dialect's source names this VM lacks. The VM itself is asked: a class with a
// method for each primitive goes into the built-in image, and `wasmtalk info` lists what that image misses.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { readDefinitions, type SourceText } from "../../host/compiler/index.js";
import { primitiveName } from "../../host/vm/host-primitives.js";
import { wasmtalk } from "../support/command.js";

export interface Coverage {
  named: number;
  /** For each primitive that the VM lacks, the first method that names it. */
  missing: Record<string, string>;
}

interface Use {
  pragma: string;
  method: string;
}

const STRING_CHARACTER_OR_COMMENT = /('[^']*'|\$.)|"[^"]*"/gs;
const PRAGMA =
  /<\s*primitive:\s*(?:(\d+)|[#']+(\w+)'?(?:\s*error:\s*[#']*\w+'?)?(?:\s*module:\s*[#']+(\w*)'?)?)[^>']*>/;

function selectorOf(source: string): string {
  const [pattern] = source.trim().split(/[\r\n]/);
  return pattern.match(/\w+:/g)?.join("") ?? pattern.split(/\s/)[0];
}

/** By the name that `wasmtalk info` gives the primitive. */
export function primitivesNamedIn(sources: SourceText[]): Map<string, Use> {
  const uses = new Map<string, Use>();
  for (const { file, text } of sources.filter((each) => each.text.includes("primitive:"))) {
    for (const definition of readDefinitions(text, file)) {
      if (definition.kind !== "method") continue;
      const code = definition.source.replace(STRING_CHARACTER_OR_COMMENT, "$1");
      const [found, number, name, module = ""] = PRAGMA.exec(code) ?? [];
      const key = number ?? primitiveName(module, name);
      if (!found || uses.has(key)) continue;
      uses.set(key, {
        pragma: number ? `<primitive: ${number}>` : `<primitive: '${name}' module: '${module}'>`,
        method: `${definition.className}${definition.isClassSide ? " class" : ""}>>${selectorOf(code)}`,
      });
    }
  }
  return uses;
}

export function coverageOf(sources: SourceText[], folder: string): Coverage {
  const uses = primitivesNamedIn(sources);
  const [probe, image] = [join(folder, "Probe.class.st"), join(folder, "probe.image")];
  const methods = [...uses.values()].map(({ pragma }, index) => `Probe >> probe${index} [ ${pragma} ^ nil ]`);
  writeFileSync(probe, ["Class { #name : #Probe, #superclass : #Object }", ...methods].join("\n"));
  const runs = [wasmtalk(["eval", "--load", probe, "--save", image, "nil"]), wasmtalk(["info", image])];
  const failed = runs.find(({ status }) => status !== 0);
  if (failed) throw new Error(`cannot ask for the missing primitives: ${failed.stderr}`);
  const lacking = new Set(runs[1].stdout.split("missing primitives")[1].split(/\s+/).slice(2));
  const missing = [...uses].filter(([key]) => lacking.has(key));
  missing.sort(([a], [b]) => a.localeCompare(b, "en", { numeric: true }));
  return { named: uses.size, missing: Object.fromEntries(missing.map(([key, { method }]) => [key, method])) };
}
