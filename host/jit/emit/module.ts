// Wraps compiled functions in a module that imports the core's memory and helpers, and the compiled
// functions that they call. It imports no table: some engines never free a module that does.

import { WasmType } from "./opcodes.js";
import { Writer } from "./writer.js";

const { I32, I64, F64 } = WasmType;
type Signature = [parameters: WasmType[], results: WasmType[]];

const ENTRY: Signature = [[I32, I64, I64, I64, I64], [I64]];
const PRIMITIVE: Signature = [[I32], [I64]];
const HELPERS = {
  stepDown: [[I32, I32], [I64]],
  callInterpreted: ENTRY,
  callTarget: ENTRY,
  callByLookup: ENTRY,
  callBlock: ENTRY,
  compiledPollIsDue: [[], [I32]],
  allocateForCompiled: [[I32], [I32]],
  rememberObject: [[I32], []],
  integerObject: [[I64], [I64]],
  floatObject: [[F64], [I64]],
  wideValue: [[I64], [I64]],
  arithmetic: [[I32, I64, I64], [I64]],
  tryPrimitive: [[I32, I64, I64], [I64]],
  newSized: [[I32, I64], [I64]],
  contextForCompiled: [[I32, I32], [I64]],
} satisfies Record<string, Signature>;

/** The exports of the core that generated code calls. */
export type HelperName = keyof typeof HELPERS;
const HELPER_NAMES = Object.keys(HELPERS) as HelperName[];

const ENTRY_TYPE = 0;
const PRIMITIVE_TYPE = 1 + HELPER_NAMES.length;
export const FIRST_IMPORTED_ENTRY = HELPER_NAMES.length;

export function helperIndex(name: HelperName): number {
  return HELPER_NAMES.indexOf(name);
}

export interface FunctionBody {
  name: string;
  /** The declaration of the locals, then the code. */
  locals: number[];
  code: Writer;
}

enum Section {
  Custom,
  Type,
  Import,
  Function,
  Export = 7,
  Code = 10,
}

enum External {
  Function,
  Memory = 2,
}

const FUNCTION_TYPE = 0x60;
const FUNCTION_NAMES = 1;

/** Function n is exported as "n". The entries, then the primitives, are imported from "entries" by their numbers. */
export function encodeModule(
  functions: FunctionBody[],
  entries: number[],
  primitives: number[],
): Uint8Array<ArrayBuffer> {
  const firstFunction = FIRST_IMPORTED_ENTRY + entries.length + primitives.length;
  const module = new Writer().raw([0x00, 0x61, 0x73, 0x6d, 1, 0, 0, 0]);
  module.section(Section.Type, (out) =>
    out.vector([ENTRY, ...HELPER_NAMES.map((name) => HELPERS[name]), PRIMITIVE], ([parameters, results]) =>
      out.op(FUNCTION_TYPE).sized(parameters).sized(results),
    ),
  );
  module.section(Section.Import, (out) => {
    out.unsigned(firstFunction + 1);
    for (const [index, name] of HELPER_NAMES.entries())
      out
        .name("core")
        .name(name)
        .op(External.Function, index + 1);
    out.name("core").name("memory").op(External.Memory, 0, 0);
    for (const entry of entries) out.name("entries").name(String(entry)).op(External.Function, ENTRY_TYPE);
    for (const each of primitives) out.name("entries").name(String(each)).op(External.Function, PRIMITIVE_TYPE);
  });
  module.section(Section.Function, (out) => out.vector(functions, () => out.op(ENTRY_TYPE)));
  module.section(Section.Export, (out) =>
    out.vector(functions, (_, index) =>
      out
        .name(String(index))
        .op(External.Function)
        .unsigned(firstFunction + index),
    ),
  );
  module.section(Section.Custom, (out) =>
    out.name("metadata.code.branch_hint").vector(functions, ({ locals, code }, index) => {
      out.unsigned(firstFunction + index);
      out.vector(code.hints, ({ offset, isTaken }) => out.unsigned(locals.length + offset).op(1, isTaken ? 1 : 0));
    }),
  );
  // The code is most of a module, so it is not copied byte by byte.
  const code = new Writer()
    .unsigned(functions.length)
    .bytes.concat(
      ...functions.flatMap(({ locals, code: { bytes } }) => [
        new Writer().unsigned(locals.length + bytes.length).bytes,
        locals,
        bytes,
      ]),
    );
  module.op(Section.Code).unsigned(code.length);
  const nameSection = new Writer().section(Section.Custom, (out) =>
    out
      .name("name")
      .section(FUNCTION_NAMES, (names) =>
        names.vector(
          [
            ...HELPER_NAMES,
            ...entries.map((entry) => `entry_${entry}`),
            ...primitives.map((each) => `primitive_${each}`),
            ...functions.map(({ name }) => name),
          ],
          (name, index) => names.unsigned(index).name(name),
        ),
      ),
  );
  return new Uint8Array(module.bytes.concat(code, nameSection.bytes));
}
