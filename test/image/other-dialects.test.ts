// The REPL, `run` and `test` are written against the adapter interface, so they serve other images too.

import { expect, test } from "vitest";
import { wasmtalk } from "../support/command.js";
import { copyOfImage, describeImage } from "../support/images.js";
import { folderWith } from "./folders.js";

const TESTS = `Class { #name : #DemoTest, #superclass : #TestCase, #category : #Demo }
DemoTest >> testErrs [ 1 / 0 ]
DemoTest >> testFails [ self assert: false ]
DemoTest >> testHangs [ [ true ] whileTrue ]
DemoTest >> testPasses [ self assert: true ]`;

for (const name of ["mini", "cuis5"] as const) {
  describeImage(name, () => {
    test("the REPL keeps definitions, and variables that blocks share", () => {
      const input = `a := b := 3 "both".\nInteger >> twice [\n^ self * 2 ]\n(add := [:n | a := a + n]) == nil
        add value: 4. a twice + b\n| a | a\n`;
      const { stdout, status } = wasmtalk(["--image", copyOfImage(name)], { input });
      expect([stdout, status]).toEqual(["3\nfalse\n17\nnil\n", 0]);
    });
  });
}

for (const name of ["squeak3.11", "cuis5"] as const) {
  describeImage(name, () => {
    test("test tells errors, failures and hangs apart", () => {
      const args = ["test", "--image", copyOfImage(name), "--load", "tests.st", "--test-timeout=2", "DemoTest"];
      const { stdout, stderr, status } = wasmtalk(args, { cwd: folderWith({ "tests.st": TESTS }) });
      expect([stderr, status]).toEqual([expect.stringContaining("DemoTest EFE.\n"), 1]);
      expect(stdout).toMatch(
        /testErrs error: ZeroDivide.*\n {2}DemoTest>>testErrs\n.*Timed out.*1 passed, 3 failed\n$/s,
      );
    });
  });
}
