// Writes image/JavaScript as a chunk file that any Squeak or Cuis can file in.

import { fileURLToPath } from "node:url";
import type { Definition } from "../compiler/formats/definitions.js";
import { readPackage } from "../compiler/formats/read.js";
import { readSourceFiles } from "../node/source-files.js";

const PACKAGE = fileURLToPath(new URL("../../image/JavaScript", import.meta.url));
const HEADING = "'The JavaScript bridge of wasmtalk, for Squeak and Cuis'";

const chunk = (text: string): string => `${text.replaceAll("!", "!!")}!`;
const quoted = (text: string): string => `'${text.replaceAll("'", "''")}'`;

/** The oldest compilers know no named primitives. To the VM, one is number 117 with its name as the first literal. */
function inOldestSyntax(source: string): string {
  return source.replace(/<primitive: '(\w+)' module: '(\w+)'>/, "<primitive: 117>\n\t#($2 $1 0 0) at: 1.");
}

function chunksFor(definition: Definition): string[] {
  if (definition.kind === "doIt") return [chunk(definition.source)];
  if (definition.kind === "comment") return [];
  if (definition.kind === "method") {
    const owner = definition.className + (definition.isClassSide ? " class" : "");
    const source = chunk(inOldestSyntax(definition.source).trim());
    return [`!${owner} methodsFor: ${quoted(definition.category)}!\n${source} !`];
  }
  const { name, superclass, instanceVariables, category, comment = "" } = definition;
  const parent = superclass === "Error" ? "(Smalltalk at: #Error ifAbsent: [Object])" : superclass;
  const parts = [
    `${parent} subclass: #${name}`,
    `instanceVariableNames: ${quoted(instanceVariables.join(" "))}`,
    "classVariableNames: ''",
    "poolDictionaries: ''",
    `category: ${quoted(category)}`,
  ];
  return [chunk(parts.join("\n\t")), chunk(`${name} comment: ${quoted(comment)}`)];
}

export function bridgeSource(): string {
  const chunks = readPackage(readSourceFiles(PACKAGE)).flatMap(chunksFor);
  return `${[chunk(HEADING), ...chunks].join("\n\n")}\n`;
}
