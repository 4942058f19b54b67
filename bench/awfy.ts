// Reads the Smalltalk benchmarks of an Are We Fast Yet checkout. They are written in SOM's file syntax, whose
// method bodies are Smalltalk but for escapes in strings; this rewrites each class as chunk text.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { quoted } from "./subject.js";
import { smalltalkSource, type Workload } from "./suite.js";

/** The argument of `innerBenchmarkLoop:`. CD, Havlak, Mandelbrot and NBody can verify only certain sizes. */
const problemSizes: Record<string, number> = {
  Bounce: 10,
  CD: 10,
  DeltaBlue: 1000,
  Havlak: 1,
  Json: 2,
  List: 20,
  Mandelbrot: 500,
  NBody: 250000,
  Permute: 10,
  Queens: 10,
  Richards: 1,
  Sieve: 50,
  Storage: 10,
  Towers: 10,
};

/** Keeps the suite's classes apart from the image's own. */
const prefix = "Awfy";
const tokenPattern = /"[^"]*"|'(?:\\.|[^'\\])*'|\w+|-{4,}|\s+|./gs;
const escapes: Record<string, string> = { b: "\b", f: "\f", n: "\n", r: "\r", t: "\t", 0: "\0" };

interface SomClass {
  superclass: string;
  /** The classes of the suite that it names. */
  needs: string[];
  definition: string;
  methods: string;
}

function tokenize(source: string): string[] {
  return (source.match(tokenPattern) ?? []).filter((token) => !token.startsWith('"'));
}

function smalltalkString(token: string): string {
  return quoted(token.slice(1, -1).replace(/\\(.)/gs, (_, letter: string) => escapes[letter] ?? letter));
}

/** Splits one side of a class into its fields and its methods, each of which reads `pattern = ( body )`. */
function parseSide(tokens: string[]): { fields: string; methods: string[] } {
  const methods: string[] = [];
  let [fields, pattern, body, depth] = ["", "", "", 0];
  for (const token of tokens) {
    if (token === ")" && --depth === 0) {
      const [, declared = "", selector] = /^\s*(?:\|([\w\s]*)\|)?\s*(.*?)\s*=\s*$/s.exec(pattern) ?? [];
      fields += declared;
      methods.push(`${selector}\n${body}`);
      [pattern, body] = ["", ""];
    } else if (depth > 0) body += token;
    else if (token !== "(") pattern += token;
    if (token === "(") depth++;
  }
  fields += pattern.replaceAll("|", "");
  return { fields: fields.trim().replace(/\s+/g, " "), methods };
}

function classDefinition(superclass: string, name: string, fields: string): string {
  return `${superclass} subclass: #${name} instanceVariableNames: '${fields}'
	classVariableNames: '' poolDictionaries: '' category: 'Bench'!\n`;
}

/** Cuis 7 refuses an argument or a temporary that has the name of a field. */
function withoutShadowing(method: string, fields: string): string {
  const [, pattern, temporaries = ""] = /^(.*)\n\s*(?:\|([\w\s]*)\|)?/.exec(method) ?? [];
  const declared = `${pattern.replace(/\w+:|^\w+$/g, "")} ${temporaries}`.match(/\w+/g) ?? [];
  const shadowing = declared.filter((each) => fields.split(" ").includes(each));
  return method.replace(/\b\w+\b(?!:[^=])/g, (word) => (shadowing.includes(word) ? `${word}Here` : word));
}

function methodChunks(behavior: string, methods: string[]): string {
  if (methods.length === 0) return "";
  const chunks = methods.map((method) => `${method.trim().replaceAll("!", "!!")}!`);
  return `!${behavior} methodsFor: 'benchmark'!\n${chunks.join("\n")} !\n`;
}

function convert(original: string[], classNames: Set<string>): SomClass {
  const tokens = original.map((token) => {
    if (token.startsWith("'")) return smalltalkString(token);
    return classNames.has(token) ? prefix + token : token;
  });
  const open = tokens.indexOf("(");
  const [name, superclass = "Object"] = tokens.slice(0, open).filter((token) => /^\w/.test(token));
  const inside = tokens.slice(open + 1, tokens.lastIndexOf(")"));
  const divider = inside.findIndex((token) => token.startsWith("----"));
  const instanceSide = parseSide(divider < 0 ? inside : inside.slice(0, divider));
  const classSide = parseSide(divider < 0 ? [] : inside.slice(divider + 1));
  const classFields = classSide.fields && `${name} class instanceVariableNames: '${classSide.fields}'!\n`;
  return {
    superclass,
    needs: tokens.filter((_, index) => classNames.has(original[index])),
    definition: classDefinition(superclass, name, instanceSide.fields) + classFields,
    methods:
      methodChunks(
        name,
        instanceSide.methods.map((each) => withoutShadowing(each, instanceSide.fields)),
      ) +
      methodChunks(
        `${name} class`,
        classSide.methods.map((each) => withoutShadowing(each, `name ${classSide.fields}`)),
      ),
  };
}

/** The chunk texts that `root` needs: definitions first, superclasses before subclasses, then the methods. */
function sourcesFor(root: SomClass, classes: Map<string, SomClass>): string[] {
  const needed = new Set([root]);
  for (const each of needed) for (const name of each.needs) needed.add(classes.get(name) ?? root);
  const depth = (each: SomClass | undefined): number => (each ? depth(classes.get(each.superclass)) + 1 : 0);
  const ordered = [...needed].sort((a, b) => depth(a) - depth(b));
  return [...ordered.map((each) => each.definition), ...ordered.map((each) => each.methods)];
}

export function awfyWorkloads(checkout: string, sizes: Record<string, number> = problemSizes): Workload[] {
  const folder = join(checkout, "benchmarks", "Smalltalk");
  const files = readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(".som"))
    .map((file) => tokenize(readFileSync(join(folder, file), "utf8")));
  const nameOf = (tokens: string[]): string => tokens.find((token) => /^\w/.test(token)) ?? "";
  const classNames = new Set(files.map(nameOf));
  const classes = new Map(files.map((tokens) => [prefix + nameOf(tokens), convert(tokens, classNames)]));
  return Object.entries(sizes).map(([name, size]) => {
    const root = classes.get(prefix + name);
    if (!root) throw new Error(`${folder} has no benchmark ${name}`);
    const className = `${prefix}${name}Workload`;
    const wrapper =
      classDefinition("BenchWorkload", className, "") +
      methodChunks(className, [`run\n^ ${prefix}${name} new innerBenchmarkLoop: ${size}`, "expected\n^ true"]);
    return {
      name,
      group: "awfy",
      className,
      sources: [smalltalkSource("awfy"), ...sourcesFor(root, classes), wrapper],
    };
  });
}
