// The commands as a user of the built-in image meets them.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { complete } from "../../host/cli/completion.js";
import { builtFile } from "../../host/node/platform.js";
import { COMMAND, wasmtalk } from "../support/command.js";
import { startImage } from "../support/sessions.js";
import { folderWith } from "./folders.js";

const run = (source, ...args) => wasmtalk(["run", "a.st", ...args], { cwd: folderWith({ "a.st": source }) });

describe("eval", () => {
  test("prints each value, and keeps variables", () => {
    const result = wasmtalk(["eval", "n := 25", "n factorial", "'é€😀' reversed"]);
    expect(result).toEqual({ stdout: "25\n15511210043330985984000000\n'😀€é'\n", stderr: "", status: 0 });
  });

  test("points at a fault in the source", () => {
    const stderr = "<source>:1:5: x is not declared\n3 + x\n    ^\n";
    expect(wasmtalk(["eval", "3 + x"])).toEqual({ stdout: "", stderr, status: 1 });
  });

  test("bindings last for one evaluation, and hide a variable without changing it", async () => {
    const session = await startImage(builtFile("wasmtalk.image"));
    const { heap } = session.vm;
    session.evaluate("a := 1. b := 2");
    expect(heap.integerValue(session.evaluate("a + b + c", { a: heap.integer(10), c: heap.integer(100) }))).toBe(112);
    expect(await session.print("a")).toBe("1");
    expect(() => session.evaluate("c")).toThrow("c is not declared");
  });

  test("a saved image keeps its classes but not the variables", () => {
    const cwd = folderWith({});
    wasmtalk(["eval", "--save", "a.image", "n := 1", "(Object subclass: #Kept) compile: 'it ^ 42'"], { cwd });
    const { stdout, stderr } = wasmtalk(["eval", "--image", "a.image", "Kept new it", "n"], { cwd });
    expect([stdout, stderr]).toEqual(["42\n", expect.stringContaining("n is not declared")]);
  });
});

describe("run", () => {
  test("gives the script its arguments and its exit code", () => {
    const result = run(
      "Transcript print: Smalltalk arguments. Smalltalk exit: 3",
      "--test",
      "é",
      "--jit=off",
      "--",
      "--stats",
    );
    expect(result).toEqual({ stdout: "#('--test' 'é' '--stats')", stderr: "", status: 3 });
  });

  test("an unhandled error runs the unwind blocks, and prints the stack with files and lines", () => {
    const source =
      "Object >> fail [\n  ^ self missing ]\n[ 3\n  fail ] ensure: [ Transcript show: 'unwound' ].\n4 halt";
    const { stdout, stderr, status } = run(source);
    expect([stdout, status]).toEqual(["unwound", 1]);
    expect(stderr).toMatch(/^MessageNotUnderstood: .*#missing\n/);
    expect(stderr).toContain("  SmallInteger(Object)>>fail (a.st:2)\n  [] in UndefinedObject>>DoIt (a.st:4)\n");
    expect(stderr).toMatch(/ {2}UndefinedObject>>DoIt \(a.st:4\)\n$/);
  });

  test("so does an error in a forked process", () => {
    const { stderr, status } = run("[ 1 / 0 ] fork.\nProcessor yield. Transcript show: 'after'");
    expect([stderr, status]).toEqual([expect.stringMatching(/^ZeroDivide.*DoIt \(a.st:1\)/s), 1]);
  });

  test.each(["1.\n2 + ", "1.\nA >> m [ "])("a syntax error is placed in the file: %j", (source) => {
    expect(run(source)).toMatchObject({ stderr: expect.stringMatching(/^a\.st:2:\d+: /), status: 1 });
  });

  test("a file that cannot be read is refused", () => {
    expect(wasmtalk(["run", "absent.st"])).toMatchObject({ stderr: expect.stringContaining("absent.st"), status: 2 });
    expect(run(Uint8Array.of(39, 233, 39))).toMatchObject({ stderr: expect.stringContaining("not UTF-8"), status: 2 });
  });

  test("the tour that npm start shows", () => {
    const { stdout, status } = wasmtalk(["run", join(import.meta.dirname, "../../docs/examples/tour.st")]);
    expect([stdout, status]).toEqual([expect.stringContaining("\n'Only 10 left'\n"), 0]);
  });
});

describe("--load", () => {
  test("takes the files of a folder in the order that they need", () => {
    const cwd = folderWith({
      "src/A.class.st": "Class { #name : #A, #superclass : #B }\nA >> it [ ^ Shared + super it ]",
      "src/more/B.class.st": `Class { #name : #B, #classVars : [ 'Shared' ] }
        B class >> initialize [ Shared := 40 ]\nB >> it [ ^ 1 ]`,
      "patch.cs": "!B methodsFor: 'x'!\rit\r\t^ 2! !",
    });
    expect(wasmtalk(["eval", "--load", "src", "--load", "patch.cs", "A new it"], { cwd }).stdout).toBe("42\n");
  });

  test("refuses a file that does not compile", () => {
    const result = wasmtalk(["eval", "--load", "a.st", "1"], { cwd: folderWith({ "a.st": "Object >> m [ ^ ) ]" }) });
    expect(result).toMatchObject({ stdout: "", stderr: expect.stringContaining("a.st:1:17: Expected"), status: 2 });
  });
});

describe("test", () => {
  const TESTS = `Class { #name : #DemoTest, #superclass : #TestCase, #category : #Demo }
DemoTest >> testFails [ self assert: '<' equals: 2 ]
DemoTest >> testHangs [ [ ] repeat ]
DemoTest >> testPasses [ self assert: true ]
DemoTest >> testSkips [ self skip: 'later' ]`;
  const testing = (source, ...args) => {
    const cwd = folderWith({ "tests.st": source });
    return { cwd, ...wasmtalk(["test", "--load", "tests.st", ...args], { cwd }) };
  };

  test("goes on after a failure and a hang, and writes a report", () => {
    const { cwd, stdout, stderr, status } = testing(TESTS, "--test-timeout", "0.5", "--junit", "out.xml");
    expect([stderr, status]).toEqual(["DemoTest FE.s\n", 1]);
    expect(stdout).toMatch(/testFails \(tests.st:2\).*Timed out after 0.5 s.*\n1 skipped\n1 passed, 2 failed\n$/s);
    const report = readFileSync(join(cwd, "out.xml"), "utf8");
    expect(report).toContain('<testsuite name="DemoTest" tests="4" failures="1" errors="1" skipped="1"');
    expect(report).toContain("<failure message=\"Expected 2 but got '&#60;'\">");
  });

  test("selects by pattern, and fails if nothing matches", () => {
    expect(testing(TESTS, "demo*>>#testP")).toMatchObject({ stdout: "1 passed, 0 failed\n", status: 0 });
    expect(testing(TESTS, "Other")).toMatchObject({ stderr: "wasmtalk: no test matches Other\n", status: 1 });
  });

  test("a test that quits is a failure", () => {
    const result = testing(`${TESTS}\nDemoTest >> testExits [ Smalltalk exit: 0 ]`);
    expect(result).toMatchObject({ stdout: expect.stringContaining("4 later tests did not run"), status: 1 });
  });
});

describe("the REPL", () => {
  test("gathers lines, keeps variables and definitions, and outlives errors", () => {
    const input = "a := 6.\nInteger >> times: n [\n\n^ self * n ]\n1 / 0\n)\n\n#(1\n2) size +\n(a times: 7)\n(";
    const { stdout, stderr, status } = wasmtalk([], { input });
    expect([stdout, status]).toEqual(["6\n44\n", 0]);
    expect(stderr).toMatch(/^ZeroDivide.*found \).*Expected an expression/s);
  });

  test("an interrupt stops the evaluation and not the VM", async () => {
    const child = spawn(process.execPath, [COMMAND]);
    onTestFinished(() => void child.kill("SIGKILL"));
    child.stdin.write("n := 42. Transcript show: 'looping'; flush. [ ] repeat\n");
    await once(child.stdout, "data");
    child.kill("SIGINT");
    expect(String(await once(child.stderr, "data"))).toBe("Interrupted\n");
    child.stdin.end("n\n");
    expect(String(await once(child.stdout, "data"))).toBe("42\n");
  });

  test("a statement that reads standard input gets the next line", () => {
    expect(wasmtalk([], { input: "Stdio stdin nextLine\nhello\n7\n" }).stdout).toBe("'hello'\n7\n");
  });

  test("ends when the image quits", () => {
    expect(wasmtalk([], { input: "Smalltalk exit: 5\n1\n" })).toEqual({ stdout: "", stderr: "", status: 5 });
  });

  test("completes globals, the selectors of a class, and any selector", async () => {
    const { vm } = await startImage(builtFile("wasmtalk.image"));
    expect(complete(vm, "x := OrderedC")).toEqual([["OrderedCollection"], "OrderedC"]);
    expect(complete(vm, "Fraction numer")).toEqual([["numerator:"], "numer"]);
    expect(complete(vm, "3 factori")).toEqual([["factorial"], "factori"]);
  });
});
