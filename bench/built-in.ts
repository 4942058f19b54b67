// `npm run bench -- --built-in`: how soon the built-in image answers, and how fast its compiler is.
import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { Bench } from "tinybench";
import type * as Compiler from "../host/compiler/index.js";
import { builtFile } from "../host/node/platform.js";
import { readSourceFiles } from "../host/node/source-files.js";
import type { Options } from "./options.js";
import { figure, table } from "./report.js";

/** With this variable, every Node process spends most of its start-up reading certificates. */
const { NODE_EXTRA_CA_CERTS: _, ...env } = process.env;

function medianMilliseconds(iterations: number, sample: () => void): number {
  const bench = new Bench({ time: 0, iterations, warmupTime: 0, warmupIterations: 3, throws: true });
  const [{ result }] = bench.add("sample", sample, { async: false }).runSync();
  if (result.state !== "completed") throw new Error(`a measurement ended as ${result.state}`);
  return result.latency.p50;
}

function running(expected: string, ...args: string[]): () => void {
  return () => {
    const { stdout, stderr } = spawnSync(process.execPath, args, { env, encoding: "utf8" });
    if (stdout !== expected) throw new Error(`${args.join(" ")} printed ${stdout}${stderr}`);
  };
}

export async function reportBuiltIn({ quick }: Options, folder: string): Promise<void> {
  const samples = quick ? 3 : 30;
  const script = join(folder, "empty.cjs");
  writeFileSync(script, "");
  const empty = medianMilliseconds(samples, running("", script));
  const evaluation = medianMilliseconds(samples, running("7\n", builtFile("wasmtalk.cjs"), "eval", "3 + 4"));

  const { compileMethod, readPackage }: typeof Compiler = await import(builtFile("compiler.js"));
  const definitions = readPackage(readSourceFiles(join(import.meta.dirname, "../image")));
  const sources = definitions.flatMap((each) => (each.kind === "method" ? [each.source] : []));
  const lines = sources.join("\n").split("\n").length;
  const compiling = medianMilliseconds(samples, () => {
    for (const source of sources) compileMethod(source);
  });

  const rows = [
    ["an empty Node process, milliseconds", empty],
    ["`wasmtalk eval '3 + 4'`, milliseconds", evaluation],
    ["their ratio", evaluation / empty],
    ["compiling the methods of image/, lines a second", (lines / compiling) * 1000],
  ] as const;
  console.log(table("The built-in image", [["what", "median"], ...rows.map(([name, each]) => [name, figure(each)])]));
}
