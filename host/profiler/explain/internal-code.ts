// Lists the internal code that the interpreter runs, with the feedback that it has gathered at each site.

import {
  ClosureWord,
  COUNT_OFFSET,
  Op,
  Operator,
  Seen,
  SendWord,
  ShortcutWord,
} from "../../../assembly/code/instructions.js";
import { CODE_START } from "../../../assembly/memory/layout.js";
import { type Instruction, Listing } from "../../jit/listing.js";
import { columns } from "../columns.js";
import type { Reader } from "./reader.js";

const SEEN: [Seen, string][] = [
  [Seen.SmallIntegers, "SmallIntegers"],
  [Seen.WideIntegers, "wide integers"],
  [Seen.Floats, "Floats"],
  [Seen.FloatAndInteger, "a Float and an integer"],
  [Seen.IntegerAndFloat, "an integer and a Float"],
];

function operandsOf(reader: Reader, listing: Listing, { op, ip, slot, count }: Instruction): string {
  const word = (index: number): number => reader.view.word(ip + 4 * index);
  const slotName = (index: number): string => (index === 0 ? "self" : `s${index}`);
  const operand = (index: number): string =>
    word(index) < CODE_START ? slotName(word(index) >> 3) : reader.literal(reader.vm.heap.read(word(index)));
  const indirect = (index: number): string =>
    (word(index) >= CODE_START && reader.variable(reader.vm.heap.read(word(index)))) || `${operand(index)}[${word(1)}]`;
  const target = (): string => `to ${listing.at(word(1)).index}`;
  const result = slotName(slot);
  switch (op) {
    case Op.Move:
    case Op.LoadClass:
      return `${result} := ${operand(1)}`;
    case Op.LoadField:
    case Op.LoadWatchedField:
    case Op.LoadHome:
      return `${result} := field ${word(1)}`;
    case Op.StoreField:
    case Op.StoreWatchedField:
    case Op.StoreHome:
      return `field ${word(1)} := ${operand(2)}`;
    case Op.LoadIndirect:
      return `${result} := ${indirect(2)}`;
    case Op.StoreIndirect:
      return `${indirect(3)} := ${operand(2)}`;
    case Op.Identical:
      return `${result} := ${operand(1)} ${count === 1 ? "~~" : "=="} ${operand(2)}`;
    case Op.LoadContext:
    case Op.LoadProcess:
    case Op.MakeArray:
    case Op.MakeClosure:
    case Op.MakeBlockContext:
      return `into ${result}`;
    case Op.Jump:
      return target();
    case Op.JumpIfTrue:
    case Op.JumpIfFalse:
      return `${result}, ${target()}`;
    case Op.JumpIfIdentical:
    case Op.JumpIfNotIdentical:
      return `${operand(2)}, ${operand(3)}, ${target()}`;
    case Op.Send:
    case Op.SendDirected:
      return `${reader.selectorAt(ip)} at ${result}, last ${operand(1)}`;
    case Op.Return:
    case Op.ReturnFromHome:
      return operand(1);
    case Op.ReturnField:
      return `${word(1)}`;
    case Op.Arithmetic:
      return `${Operator[reader.view.word(ip + ShortcutWord.Extra)]} ${operand(1)}, ${operand(2)}`;
    case Op.At:
      return `${operand(1)}, ${operand(2)}`;
    case Op.AtPut:
      return `${operand(1)}, ${operand(2)}, ${operand(3)}`;
    default:
      return "";
  }
}

function feedbackAtSend(reader: Reader, send: number): string {
  const { view } = reader;
  // A shortcut that succeeds leaves its class in the send's cache, and counts nothing.
  const classes = view
    .receivers(send)
    .map(({ classIndex, count }) => `${reader.className(classIndex)}${count > 0 ? ` ×${count}` : ""}`);
  if (view.isMegamorphic(send)) classes.push("others (megamorphic)");
  const blocks = view.blocksAt(send).map((code) => `; runs ${reader.codeName(code)}`);
  const isSent = view.word(send + SendWord.CachedClass) !== 0;
  return isSent ? `${classes.join(", ")}${blocks.join("")}` : "never sent";
}

function feedbackAt(reader: Reader, { op, ip }: Instruction): string {
  const { view } = reader;
  if (op === Op.Send) return feedbackAtSend(reader, ip);
  if (op === Op.Enter || op === Op.Loop) return `passed ×${view.passes(ip)}`;
  if (op === Op.MakeClosure) return view.word(ip + ClosureWord.Code) === 0 ? "never made" : "";
  if (op !== Op.Arithmetic) return "";
  return SEEN.flatMap(([bit, words]) => (view.byte(ip + COUNT_OFFSET) & bit ? [words] : [])).join(", ");
}

export function listInternalCode(reader: Reader, code: number): string[] {
  const listing = new Listing(reader.view, code);
  const rows = listing.instructions.map((each) => [
    `${each.index}`,
    Op[each.op],
    operandsOf(reader, listing, each),
    feedbackAt(reader, each),
  ]);
  return columns(rows, 1);
}
