import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { wasmtalk } from "../support/command.js";
import { describeImage, temporaryFolder } from "../support/images.js";

const PREPARATION = `TestResult class removeSelector: #error; compile: 'exError ^ Error'.
(TestCase subclass: #ProbeTest instanceVariableNames: '' classVariableNames: '' poolDictionaries: '' category: 'Probe')
  compile: 'testNotice Notification signal';
  compile: 'testError self error: ''broken'''!`;

describeImage("cuis5", (image) => {
  test("runs tests in an SUnit that names its class of errors exError", () => {
    const script = join(temporaryFolder(), "preparation.st");
    writeFileSync(script, PREPARATION);
    const { stdout } = wasmtalk(["test", "--sandbox", "--image", image, "--load", script, "ProbeTest"]);
    expect(stdout).toMatch(/testError error: .*broken/);
    expect(stdout).toContain("1 passed, 1 failed");
  });
});
