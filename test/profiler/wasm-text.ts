// Reads the functions in a report of `explain` with a parser of WebAssembly text.

import { createRequire } from "node:module";

export interface WatNode {
  type: string;
  id?: string;
  object?: string;
  args?: WatNode[];
  namedArgs?: { offset?: { value: number } };
  raw?: string;
}

const { parse } = createRequire(import.meta.url)("@webassemblyjs/wast-parser");

/** The parser takes no comment among the operands, where the disassembler gives a float in decimal. */
const treeOf = (text: string): WatNode => parse(text.replace(/\(;.*?;\)/g, ""));

/** Each section of the report that shows a function, with that function's tree. */
export function functionsIn(report: string) {
  return report
    .split("\n\n")
    .filter((section) => section.includes("\n  WebAssembly\n"))
    .map((section) => ({ section, tree: treeOf(section.split("\n  WebAssembly\n")[1]) }));
}

export function nodesIn(tree: unknown): WatNode[] {
  if (typeof tree !== "object" || tree === null) return [];
  return [...("type" in tree ? [tree as WatNode] : []), ...Object.values(tree).flatMap(nodesIn)];
}

export const nameOf = ({ object, id }: WatNode) => (object ? `${object}.${id}` : id);

export const constantOf = (node: WatNode) => (node.id === "const" ? Number(node.args?.[0].raw) : undefined);

/** The nodes of the loops that hold no other. */
export function innermostLoops(tree: WatNode) {
  const loopsIn = (node: WatNode) => nodesIn(node).filter(({ type }) => type === "LoopInstruction");
  return loopsIn(tree)
    .filter((loop) => loopsIn(loop).length === 1)
    .map(nodesIn);
}
