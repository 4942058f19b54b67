// The WebAssembly text of a compiled function, folded and with names, from the disassembler of WABT.

import { Local } from "../../jit/emit/locals.js";

export type Disassembler = (wasm: Uint8Array, functionName: string) => string[];

export async function loadDisassembler(): Promise<Disassembler> {
  const wabt = await (await import("wabt")).default();
  return (wasm, functionName) => {
    const module = wabt.readWasm(wasm, { readDebugNames: true });
    try {
      module.generateNames();
      module.applyNames();
      return tidy(functionIn(module.toText({ foldExprs: true, inlineExport: false }), functionName));
    } finally {
      module.destroy();
    }
  };
}

/** The exports follow the functions, so each function ends where another field of the module starts. */
function functionIn(text: string, name: string): string {
  return text.split(/\n {2}(?=\()/).find((field) => field.startsWith(`(func $${name} `)) as string;
}

/** Names the locals that every function has, and takes away the indentation of the blocks that exits branch out of. */
function tidy(text: string): string[] {
  const named = text.replace(/\$[pl](\d+)\b/g, (plain, index) =>
    Number(index) < Local.FirstFree && Local[index] ? `$${Local[index].toLowerCase()}` : plain,
  );
  const [first, ...lines] = named.split("\n");
  const indentOf = (line: string): number => line.search(/\S/);
  const start = lines.findIndex((line) => !/^ *\((local|block) /.test(line));
  let margin = indentOf(lines[start]);
  const body = lines.map((line, index) => {
    if (index >= start) margin = Math.min(margin, indentOf(line));
    return `  ${line.slice(Math.min(margin, indentOf(line)))}`;
  });
  return [first, ...body];
}
