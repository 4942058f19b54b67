// The report of `wasmtalk explain`: what each tier has made of one method and its blocks.

import { Op } from "../../../assembly/code/instructions.js";
import type { Writer } from "../../jit/emit/writer.js";
import { Listing } from "../../jit/listing.js";
import type { Address } from "../../vm/heap.js";
import type { Vm } from "../../vm/vm.js";
import { bytecodeCountOf, listBytecodes } from "./bytecodes.js";
import { listCosts } from "./costs.js";
import type { Compilation, History } from "./history.js";
import { listInternalCode } from "./internal-code.js";
import { Reader } from "./reader.js";
import type { Disassembler } from "./wasm-text.js";

/** A method such as `do:` is inlined all over, so only the latest of those functions are shown in full. */
const MOST_CALLERS_SHOWN = 3;

/** Nothing if it has no lines. */
function section(title: string, lines: string[]): string[] {
  return lines.length === 0 ? [] : [title, ...lines.map((line) => `  ${line}`)];
}

/** The method, then the blocks among its literals. */
function withBlocks(vm: Vm, method: Address, found = new Set([method])): Address[] {
  for (const each of vm.heap.literals(method)) {
    const isBlock = vm.heap.isMethod(each) && vm.heap.literals(each).at(-1) === method;
    if (isBlock && !found.has(each)) withBlocks(vm, each, found.add(each));
  }
  return [...found];
}

function translationsOf({ core }: Vm, method: Address): number[] {
  const codes: number[] = [];
  for (let code = core.translationOf(method, 0); code !== 0; code = core.translationOf(method, codes.length)) {
    codes.push(code);
  }
  return codes.sort((a, b) => a - b);
}

function instructionAt(reader: Reader, ip: number): string {
  const code = reader.view.core.codeAt(ip);
  const instruction = new Listing(reader.view, code).instructions.findLast((each) => each.ip <= ip);
  return instruction ? `${instruction.index} (${Op[instruction.op]}) of ${reader.codeName(code)}` : "the start";
}

function titleOf(reader: Reader, { code, counter }: Compilation): string {
  const { op, index } = new Listing(reader.view, code).at(counter);
  return `${reader.codeName(code)}${op === Op.Loop ? `, from the loop at ${index}` : ""}`;
}

function inlinedIn({ notes }: Compilation): number[] {
  return notes.flatMap(({ code, refusal }) => (refusal === undefined ? [code] : []));
}

function describeCompilation(reader: Reader, compilation: Compilation, disassemble: Disassembler): string[] {
  const { code, notes, failures, ending, body, wasm, name } = compilation;
  const inlining = notes.map(({ site, code: callee, depth, refusal }) => {
    const outcome = refusal === undefined ? "inlined" : `not inlined (${refusal})`;
    return `${"  ".repeat(depth)}${reader.selectorAt(site)}: ${reader.codeName(callee)}, ${outcome}`;
  });
  const deoptimizations = [...failures].map(([site, count]) => `×${count} at ${instructionAt(reader, site)}`);
  if (ending !== undefined) deoptimizations.push(`dropped, because ${ending}`);
  const codes = [code, ...inlinedIn(compilation)];
  const bytecodes = codes.reduce((sum, each) => sum + bytecodeCountOf(reader, each), 0);
  return [
    ...section("Inlining", inlining.length > 0 ? inlining : ["no send to decide on"]),
    ...section("Deoptimizations", deoptimizations.length > 0 ? deoptimizations : ["none"]),
    ...section(`Instructions, for ${bytecodes} bytecodes`, listCosts(body as Writer, bytecodes)),
    ...section("WebAssembly", disassemble(wasm, name)),
  ];
}

export function describeMethod(vm: Vm, method: Address, history: History, disassemble: Disassembler): string {
  const reader = new Reader(vm);
  const methods = withBlocks(vm, method);
  const codes = methods.flatMap((each) => translationsOf(vm, each));
  const isOurs = (code: number): boolean => methods.includes(reader.methodOf(code));
  const own = history.compilations.filter(({ code }) => isOurs(code));
  const others = history.compilations.filter((each) => !own.includes(each));
  const callers = others.filter((each) => inlinedIn(each).some(isOurs));
  const refusals = others.flatMap((each) =>
    each.notes.flatMap(({ code, refusal }) => (refusal && isOurs(code) ? `${titleOf(reader, each)}: ${refusal}` : [])),
  );
  const inFull = (heading: string) => (each: Compilation) =>
    section(`${heading} ${titleOf(reader, each)}`, describeCompilation(reader, each, disassemble));
  const earlierCallers = callers.slice(0, -MOST_CALLERS_SHOWN).map((each) => titleOf(reader, each));
  const isCompiled = own.length + callers.length > 0;
  return [
    ...methods.map((each, index) =>
      section(index === 0 ? "Bytecodes" : `Bytecodes of block ${index}`, listBytecodes(reader, each)),
    ),
    ...codes.map((code) => section(`Internal code of ${reader.codeName(code)}`, listInternalCode(reader, code))),
    ...own.map(inFull("Compiled:")),
    ...callers.slice(-MOST_CALLERS_SHOWN).map(inFull("Inlined into")),
    section("Also inlined into", [...new Set(earlierCallers)]),
    section("Not inlined into", [...new Set(refusals)]),
    isCompiled ? [] : [codes.length === 0 ? "It has not run." : "It has not been compiled."],
  ]
    .flatMap((lines) => (lines.length > 0 ? [lines.join("\n")] : []))
    .join("\n\n");
}
