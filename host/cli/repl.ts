// `wasmtalk` alone: reads statements, evaluates them and prints their value. Lines gather until they form something
// whole. The image's processes run while it waits. From a pipe it works the same, without prompts.

import { createInterface, type Interface } from "node:readline";
import type { Definition } from "../compiler/formats/definitions.js";
import { readScript } from "../compiler/formats/read.js";
import { parseDoIt } from "../compiler/parser.js";
import { CompileError } from "../compiler/source.js";
import type { Session } from "../dialects/session.js";
import { VERSION } from "../version.js";
import { SmalltalkError, Unrepresentable } from "../vm/errors.js";
import type { Invocation } from "./arguments.js";
import { complete } from "./completion.js";
import { HISTORY_SIZE, History } from "./history.js";
import { describeError, printErrorLine, printLine, startWork, withSession } from "./session.js";

const PROMPT = "st> ";
const CONTINUATION = "... ";

/** Whether the text stops inside a bracket, a quote or a message. Other faults are the image's to report. */
function isIncomplete(text: string): boolean {
  try {
    const last = readScript(text).at(-1);
    if (last?.kind === "doIt") parseDoIt(last.source);
    return false;
  } catch (error) {
    if (error instanceof CompileError) return error.incomplete;
    throw error;
  }
}

class Repl {
  private readonly isTerminal = process.stdin.isTTY === true && process.stderr.isTTY === true;
  private readonly history = this.isTerminal ? new History() : undefined;
  private readonly lines: Interface;
  private readonly iterator: AsyncIterator<string, undefined>;
  /** Asked for but not taken yet, which is so after an interrupted read. */
  private nextLine: Promise<IteratorResult<string, undefined>> | undefined;
  private pending: string[] = [];
  private evaluation: AbortController | undefined;
  private isClosed = false;

  constructor(private readonly session: Session) {
    this.lines = createInterface({
      input: process.stdin,
      output: this.isTerminal ? process.stderr : undefined,
      terminal: this.isTerminal,
      history: this.history?.read(),
      historySize: HISTORY_SIZE,
      completer: (line: string) => complete(session.vm, line),
      crlfDelay: Number.POSITIVE_INFINITY,
    });
    this.iterator = this.lines[Symbol.asyncIterator]();
    this.lines.on("SIGINT", () => this.interrupt());
    this.lines.on("close", () => {
      this.isClosed = true;
    });
  }

  async run(): Promise<void> {
    const { loop } = this.session.vm;
    loop.onError = (error) => {
      if (loop.ending) return;
      printErrorLine(describeError(error as Error));
      if (!this.evaluation) this.prompt();
    };
    // This wait keeps the image running, and ends only when the VM does: by a quit, a fault or --timeout.
    const watching = new AbortController();
    loop.runUntil(() => false, { signal: watching.signal }).catch(() => this.lines.close());
    if (this.isTerminal) printErrorLine(`wasmtalk ${VERSION}. Tab completes, Ctrl-C interrupts, Ctrl-D leaves.`);
    this.prompt();
    try {
      for (let line = await this.takeLine(); line !== undefined; line = await this.takeLine()) {
        await this.accept(line);
        this.prompt();
      }
      if (this.isTerminal) printErrorLine("");
      if (this.pending.length > 0 && !this.isTerminal) await this.evaluate();
    } finally {
      watching.abort();
      loop.onError = undefined;
    }
    if (loop.ending) throw loop.ending;
  }

  /** The image's standard input is the lines that follow the statement that reads it. */
  async readForImage(): Promise<Uint8Array> {
    const line = this.evaluation && (await this.takeLine(this.evaluation.signal));
    return line === undefined ? new Uint8Array() : Buffer.from(`${line}\n`);
  }

  /** Undefined at the end of the input, or if the signal comes first. */
  private async takeLine(signal?: AbortSignal): Promise<string | undefined> {
    this.nextLine ??= this.iterator.next();
    const aborted = new Promise<undefined>((resolve) => signal?.addEventListener("abort", () => resolve(undefined)));
    const result = await Promise.race([this.nextLine, aborted]);
    if (result) this.nextLine = undefined;
    return result?.value;
  }

  private prompt(): void {
    if (!this.isTerminal || this.isClosed) return;
    this.lines.setPrompt(this.pending.length > 0 ? CONTINUATION : PROMPT);
    this.lines.prompt(true);
  }

  private interrupt(): void {
    if (this.evaluation) this.evaluation.abort();
    else if (!this.isTerminal) process.exit(130);
    else {
      this.pending = [];
      this.lines.write(null, { ctrl: true, name: "e" });
      printErrorLine("^C");
      this.lines.write(null, { ctrl: true, name: "u" });
      this.prompt();
    }
  }

  private async accept(line: string): Promise<void> {
    this.history?.add(line);
    this.pending.push(line);
    if (!isIncomplete(this.pending.join("\n"))) await this.evaluate();
  }

  private async evaluate(): Promise<void> {
    const { vm } = this.session;
    const text = this.pending.join("\n");
    this.pending = [];
    this.evaluation = new AbortController();
    const { signal } = this.evaluation;
    const interrupt = () => this.interrupt();
    process.on("SIGINT", interrupt);
    try {
      for (const definition of readScript(text)) await this.perform(definition, signal);
    } catch (error) {
      const isMistake = [SmalltalkError, CompileError, Unrepresentable].some((kind) => error instanceof kind);
      if (vm.loop.ending || !(isMistake || signal.aborted)) throw error;
      printErrorLine(isMistake ? describeError(error as Error) : "Interrupted");
      if (error instanceof SmalltalkError) vm.handles.forget(error);
    } finally {
      process.off("SIGINT", interrupt);
      this.evaluation = undefined;
    }
  }

  private async perform(definition: Definition, signal: AbortSignal): Promise<void> {
    if (definition.kind === "doIt") printLine(await this.session.print(definition.source, { signal }));
    else await this.session.define(definition, { signal });
  }
}

export async function repl(invocation: Invocation): Promise<void> {
  let reader: Repl | undefined;
  const work = async (session: Session): Promise<void> => {
    await startWork(session, invocation);
    reader = new Repl(session);
    await reader.run();
  };
  const stdin = {
    isTerminal: () => process.stdin.isTTY === true,
    read: async () => (await reader?.readForImage()) ?? new Uint8Array(),
  };
  await withSession(invocation, [], work, { stdin });
}
