// Reads the command line. Options are the words that start with two dashes, so an expression may start with one.
// In the form that the OpenSmalltalk VM takes, everything after the image belongs to the image.

import { parseArgs } from "node:util";
import { JIT_MODES, SEND_CACHES } from "../vm/vm.js";

export class UsageError extends Error {}

const OPTIONS = {
  image: { type: "string" },
  load: { type: "string", multiple: true },
  save: { type: "string" },
  jit: { type: "string" },
  profile: { type: "string" },
  stats: { type: "boolean" },
  screenshot: { type: "string" },
  timeout: { type: "string" },
  "max-memory": { type: "string" },
  junit: { type: "string" },
  "test-timeout": { type: "string" },
  port: { type: "string" },
  "no-browser": { type: "boolean" },
  sandbox: { type: "boolean" },
  caches: { type: "string" },
  "no-at-cache": { type: "boolean" },
  "without-pass": { type: "string", multiple: true },
  help: { type: "boolean" },
  version: { type: "boolean" },
} as const;

/** The options of the OpenSmalltalk VM that make no difference here, with one dash or two. */
const NATIVE_SWITCHES =
  /^--?(headless|nodisplay|nosound|vm-(display|sound)-\w+|noevents|nohandlers|notimer|timephases|nothread|no-interactive)$/;
const NATIVE_SETTINGS =
  /^--?(memory|mmap|maxoldspace|eden|stackpages|codesize|numextsems|encoding|pathenc|textenc|plugins|vm|maxFramesToLog)$/;
const NATIVE_SPELLINGS: Record<string, string> = { "-version": "--version", "-help": "--help", "-h": "--help" };

export type Options = ReturnType<typeof parseOptions>;

export interface Invocation {
  /** Undefined where an image stands in place of a command, or there is neither. */
  command: string | undefined;
  namesImage: boolean;
  /** The words after the command or the image that are not options of ours. */
  operands: string[];
  /** The words before the image, as the image sees them. */
  vmArguments: string[];
  options: Options;
}

function takesValue(word: string): boolean {
  const name = word.startsWith("--") ? word.slice(2) : "";
  return Object.hasOwn(OPTIONS, name) && OPTIONS[name as keyof typeof OPTIONS].type === "string";
}

/** After a script's name, any other word is the script's, even if it looks like an option. */
function configuresVm(word: string): boolean {
  const name = /^--([^=]+)/.exec(word)?.[1] ?? "";
  return Object.hasOwn(OPTIONS, name) && name !== "help" && name !== "version";
}

function choice<T extends object>(name: string, value: string | undefined, choices: T): keyof T | undefined {
  if (value === undefined || Object.hasOwn(choices, value)) return value as keyof T | undefined;
  throw new UsageError(`--${name} must be one of ${Object.keys(choices).join(", ")}, not ${JSON.stringify(value)}`);
}

function positive(name: string, value: string | undefined): number | undefined {
  if (value === undefined) return undefined;
  if (Number(value) > 0 && Number.isFinite(Number(value))) return Number(value);
  throw new UsageError(`--${name} must be a positive number, not ${JSON.stringify(value)}`);
}

function parseOptions(args: string[]) {
  let values: ReturnType<typeof parseArgs<{ options: typeof OPTIONS }>>["values"];
  try {
    ({ values } = parseArgs({ args, options: OPTIONS }));
  } catch (error) {
    throw new UsageError((error as Error).message.split("\n")[0]);
  }
  return {
    ...values,
    jit: choice("jit", values.jit, JIT_MODES),
    caches: choice("caches", values.caches, SEND_CACHES),
    timeout: positive("timeout", values.timeout),
    "test-timeout": positive("test-timeout", values["test-timeout"]),
    "max-memory": positive("max-memory", values["max-memory"]),
  };
}

export function parseCommandLine(words: readonly string[], commands: readonly string[]): Invocation {
  const ours: string[] = [];
  const operands: string[] = [];
  let command: string | undefined;
  for (let index = 0; index < words.length; index++) {
    const word =
      (command === undefined && Object.hasOwn(NATIVE_SPELLINGS, words[index]) && NATIVE_SPELLINGS[words[index]]) ||
      words[index];
    if (command !== undefined && word === "--") {
      operands.push(...words.slice(index + 1));
      break;
    }
    if (word === "--" || (command === undefined && NATIVE_SWITCHES.test(word))) continue;
    if (command === undefined && NATIVE_SETTINGS.test(word)) index++;
    else if (command === "run" && operands.length > 0 && !configuresVm(word)) operands.push(word);
    else if (takesValue(word)) ours.push(...words.slice(index++, index + 1));
    else if (/^--[a-z]/.test(word)) ours.push(word);
    else if (command !== undefined) operands.push(word);
    else if (commands.includes(word)) command = word;
    else if (word.startsWith("-")) throw new UsageError(`Unknown option '${word}'`);
    else if (!/[./]/.test(word)) throw new UsageError(`Unknown command '${word}'`);
    else {
      const options = parseOptions([...ours, `--image=${word}`]);
      return {
        command,
        namesImage: true,
        operands: words.slice(index + 1),
        vmArguments: words.slice(0, index),
        options,
      };
    }
  }
  return { command, namesImage: false, operands, vmArguments: [], options: parseOptions(ours) };
}
