import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { decode } from "fast-png";
import { zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { wasmtalk } from "../support/command.js";
import { copyOfImage, describeImage, IMAGES, temporaryFolder } from "../support/images.js";

const evaluate = (image, ...words) => wasmtalk(["eval", "--image", image, ...words]);
const oneLine = (text) => expect.stringMatching(new RegExp(`^wasmtalk: [^\\n]*${text}[^\\n]*\\n$`));

test("--version and --help", () => {
  expect(wasmtalk(["-version"]).stdout).toMatch(/^wasmtalk \d+\.\d+\.\d+\n$/);
  expect(wasmtalk(["--help"])).toMatchObject({ status: 0, stdout: expect.stringContaining("--max-memory") });
});

test.each([
  [["eval"], "needs an expression"],
  [["evil", "1"], "Unknown command 'evil'"],
  [["eval", "--fast", "1"], "Unknown option '--fast'"],
  [["eval", "--jit=maybe", "1"], "--jit must be one of"],
  [["eval", "--timeout", "soon", "1"], "--timeout must be a positive number"],
])("bad usage: %j", (args, message) => {
  expect(wasmtalk(args)).toEqual({ status: 2, stdout: "", stderr: oneLine(message) });
});

test("the image is told that there is no display, in Pharo's words and in Cuis's", () => {
  const { stdout } = wasmtalk(["eval", "#(-1 -2) collect: [ :each | Smalltalk getSystemAttribute: each ]"]);
  expect(stdout).toBe("#('--headless' '-nodisplay')\n");
});

test("an image may have any name", () => {
  const folder = temporaryFolder();
  writeFileSync(join(folder, "t.image"), readFileSync(IMAGES.builtIn));
  expect(wasmtalk(["t.image", "--send", "Point", "name"], { cwd: folder }).stdout).toContain("Point");
});

describe("a file that is no image gets one line and exit code 2", () => {
  test.each([
    ["missing", undefined, "no such file"],
    ["empty", () => "", "empty"],
    ["truncated", () => readFileSync(IMAGES.builtIn).subarray(0, 50_000), "truncated"],
    ["text", () => "Dear reader, ".repeat(100), "not a Smalltalk image"],
  ])("%s", (_, contents, cause) => {
    const path = join(temporaryFolder(), "x.image");
    if (contents) writeFileSync(path, contents());
    expect(wasmtalk([path])).toEqual({ status: 2, stdout: "", stderr: oneLine(cause) });
  });

  test("a folder", () => {
    expect(wasmtalk(["info", temporaryFolder()])).toEqual({ status: 2, stdout: "", stderr: oneLine("folder") });
  });
});

describeImage("scratch", (image) => {
  test("eval prints a line for each expression, one of them from standard input", () => {
    const run = wasmtalk(["eval", "--sandbox", "--image", image, "-3 abs", "-", "'é'"], { input: "6 *\n7" });
    expect(run).toEqual({ status: 0, stdout: "3\n42\n'é'\n", stderr: "" });
  });

  test("an unhandled error prints its text and stack, and stops", () => {
    const run = evaluate(image, "--sandbox", "1", "#(1 2) collect: [:each | each frobnicate]", "2");
    expect(run).toMatchObject({ status: 1, stdout: "1\n" });
    expect(run.stderr).toMatch(/^[^\n]*frobnicate\n.*Array\(SequenceableCollection\)>>collect:\n/s);
  });

  test("--timeout prints every process", () => {
    const run = evaluate(image, "--sandbox", "--timeout", "2", "[true] whileTrue: []");
    expect(run.status).toBe(124);
    expect(run.stderr).toMatch(/^timed out after 2 s\n.*DoIt.*Waiting process/s);
  });

  test("--screenshot writes the display, and --stats reports", () => {
    const path = join(temporaryFolder(), "screen.png");
    const run = evaluate(image, "--sandbox", "--stats", "--screenshot", path, "Display extent");
    const { width, height, data } = decode(readFileSync(path));
    expect(run.stdout).toBe(`${width}@${height}\n`);
    const pixels = new Uint32Array(data.buffer);
    const isOrange = (pixel) => (pixel & 0xff) > 230 && ((pixel >> 8) & 0xe0) === 0xa0 && (pixel & 0xc00000) === 0;
    // The cat, on the stage.
    expect(
      pixels.filter((pixel, at) => at % width > 600 && at < 400 * width && isOrange(pixel)).length,
    ).toBeGreaterThan(1000);
    expect(run.stderr).toMatch(/^scavenges +\d+/m);
  });

  test("an image in a zip runs, and --save keeps it", () => {
    const folder = temporaryFolder();
    writeFileSync(join(folder, "s.zip"), zipSync({ "app/Scratch.image": readFileSync(image) }, { level: 0 }));
    expect(
      evaluate(join(folder, "s.zip"), "--save", join(folder, "s.image"), "Smalltalk at: #Kept put: 9").status,
    ).toBe(0);
    expect(evaluate(join(folder, "s.image"), "Kept").stdout).toBe("9\n");
  });

  test("a save that cannot be written says so", () => {
    const run = evaluate(image, "--sandbox", "--save", join(temporaryFolder(), "none/s.image"), "1");
    expect(run).toMatchObject({ status: 2, stderr: oneLine("cannot write .*no such file") });
  });

  test("--sandbox hides other files and keeps writes in memory", () => {
    const copy = copyOfImage("scratch");
    const [secret, made] = ["secret.txt", "made.txt"].map((name) => join(dirname(copy), name));
    writeFileSync(secret, "s");
    const sources = [
      "FileDirectory default fileExists: 'secret.txt'",
      `(FileStream newFileNamed: '${made}') nextPut: $a; close. 1`,
    ];
    expect(evaluate(copy, "--sandbox", ...sources).stdout).toBe("false\n1\n");
    expect(existsSync(made)).toBe(false);
    expect(evaluate(copy, ...sources).stdout).toBe("true\n1\n");
    expect(readFileSync(made, "utf8")).toBe("a");
  });

  test("info", () => {
    const { stdout } = wasmtalk(["info", image]);
    expect(stdout).toMatch(/^format +6502 \(V3\)\nword size +32 bits\n/);
    expect(stdout).toContain("SerialPlugin");
    expect(stdout).not.toContain("FilePlugin.primitiveFileOpen");
  });
});

describeImage("cuis5", () => {
  test("an image gets its arguments and standard streams", () => {
    const image = copyOfImage("cuis5");
    const script = join(dirname(image), "script.st");
    const source =
      "(Smalltalk getSystemAttribute: -1), (Smalltalk getSystemAttribute: 4), (String with: StdIOReadStream stdin next)";
    writeFileSync(script, `StdIOWriteStream stdout nextPutAll: ${source}; flush. Smalltalk quitPrimitive`);
    const run = wasmtalk(["-vm-display-null", "-memory", "64m", image, "-s", script, "--jit"], { input: "in" });
    expect(run).toMatchObject({ status: 0, stdout: "-vm-display-null--jiti" });
  });

  test("an error in an image's own script opens no debugger", () => {
    const image = copyOfImage("cuis5");
    writeFileSync(join(dirname(image), "script.st"), "[1 / 0] fork");
    const run = wasmtalk([image, "-s", join(dirname(image), "script.st")]);
    expect(run).toMatchObject({ status: 1, stderr: expect.stringMatching(/^ZeroDivide/) });
  });

  test("--save puts the changes beside the new image, and leaves the old image alone", () => {
    const image = copyOfImage("cuis5");
    const saved = join(dirname(image), "new.image");
    const source = join(dirname(image), "double.st");
    writeFileSync(source, "!Integer methodsFor: 'mine'!\ndouble\n\t\"twice as much\"\n\t^ self * 2! !\n");
    const { mtimeMs } = statSync(image);
    expect(evaluate(image, "--load", source, "--save", saved, "4 double")).toMatchObject({ status: 0, stdout: "8\n" });
    expect(evaluate(saved, "Integer sourceCodeAt: #double").stdout).toContain("twice as much");
    expect(statSync(image).mtimeMs).toBe(mtimeMs);
    expect(readdirSync(dirname(image))).toEqual(expect.arrayContaining([basename(image), "new.changes"]));
  });
});

describeImage("headless", (image) => {
  test("logs its sum and quits", () => {
    expect(wasmtalk(["--sandbox", image])).toMatchObject({ status: 0, stdout: expect.stringContaining("3 + 4 = 7") });
  });

  test("cannot evaluate", () => {
    expect(evaluate(image, "1")).toEqual({ status: 2, stdout: "", stderr: oneLine("no compiler") });
  });
});

describeImage("pharo-kernel", () => {
  test("--list prints its handlers", () => {
    const image = copyOfImage("pharo-kernel");
    // As published, the image finishes its own bootstrap, saves itself and quits, on a native VM too.
    expect(wasmtalk([image], { cwd: dirname(image) }).status).toBe(0);
    const run = wasmtalk([image, "--list"], { cwd: dirname(image) });
    expect(run).toMatchObject({
      status: 0,
      stderr: "",
      stdout: expect.stringContaining("Currently installed Command Line Handlers"),
    });
  });
});

describeImage("codeparadise", (image) => {
  test("runs up to its own plugin", () => {
    expect(wasmtalk(["--sandbox", "--stats", "--timeout", "2", image]).stderr).toContain("primitive CpSystemPlugin.");
  });
});
