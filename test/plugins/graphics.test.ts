// What the trials cannot compare with a native VM: where it is wrong, lacks a primitive, or is not involved.

import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { displayPicture } from "../../host/plugins/display.js";
import { describeImage } from "../support/images.js";
import { startImage } from "../support/sessions.js";
import { trialsImage } from "./trials-image.js";

const image = trialsImage();
const print = async (source) => (await startImage(image)).print(source);
const form = (width, depth, words) => `(Form width: ${width} depth: ${depth} words: #(${words.join(" ")}))`;

describe("the Display", () => {
  const [white, black, red] = ["ffffffff", "000000ff", "ff0000ff"];
  test.each([
    [1, ["16r40000000"], [white, black]],
    [-1, ["2"], [white, black]],
    [2, ["16rD0000000"], ["808080ff", "000001ff"]],
    [4, ["16r40000000"], [red, white]],
    [8, ["16r2AFF0000"], ["006600ff", white]],
    [-8, ["16r1104"], [red, "101010ff"]],
    [16, ["16r7FFF7C00"], [white, red]],
    [-16, ["16r7FFF0000"], [black, white]],
    [32, ["16r00123456", "16r80FF0000"], ["123456ff", red]],
  ])("converts depth %i to RGBA", async (depth, words, pixels) => {
    const session = await startImage(image);
    session.evaluate(`${form(2, depth, words)} beDisplay`);
    expect(Buffer.from(displayPicture(session.vm).data).toString("hex")).toBe(pixels.join(""));
  });

  test("collects the clipped rectangles that are drawn on it, and on it alone", async () => {
    const session = await startImage(image);
    const { core } = session.vm;
    const takeDamage = () => {
      const address = core.takeDamage();
      return address === 0 ? undefined : [...new Int32Array(core.memory.buffer, address, 4)];
    };
    session.evaluate(`| display blit |
      display := Form width: 8 depth: 32 words: (Array new: 64 withAll: 0).
      display beDisplay.
      blit := [ :form :rule :x :y | (Record from: nil to: form rule: rule)
        at: 5 put: x; at: 6 put: y; at: 7 put: 2; at: 8 put: 3; copyBits ].
      blit value: display value: 3 value: 2 value: 1.
      blit value: display value: 6 value: 7 value: 3.
      blit value: display value: 32 value: 0 value: 0.
      blit value: display copy value: 3 value: 0 value: 0`);
    expect(takeDamage()).toEqual([2, 1, 8, 6]);
    expect(takeDamage()).toBeUndefined();
  });
});

describe("BitBlt", () => {
  const result = (from, to, rule, change = "yourself") => `| blit |
    blit := (Record from: ${from} to: ${to} rule: ${rule}) ${change}; yourself.
    blit copyBits == #failed ifTrue: [ #failed ] ifFalse: [ blit first bits asArray collect: [ :each | each printString: 16 ] ]`;

  test("multiplies every pixel of a word", async () => {
    expect(await print(result(form(8, 4, ["16rFFFF8888"]), form(8, 4, ["16r1234FFFF"]), 37))).toBe("#('12348888')");
  });

  test("maps colours while it scrolls a form down", async () => {
    const scroll = "at: 6 put: 1; at: 15 put: (Bitmap withAll: #(10 11 12 13)); in: [ :it | it at: 2 put: it first ]";
    expect(await print(result("nil", form(1, -8, [1, 2, 3]), 3, scroll))).toBe("#('1' 'B' 'C')");
  });

  test("leaves a read-only bitmap alone", async () => {
    expect(await print(result("nil", form(1, 32, [5]), 3, "in: [ :it | it first bits beReadOnlyObject ]"))).toBe(
      "#failed",
    );
  });

  test("refuses a bitmap that is too short for its form", async () => {
    expect(await print(result("nil", `(${form(1, 32, [5])} at: 3 put: 2; yourself)`, 3))).toBe("#failed");
  });

  test("counts the places where two forms have certain colours", async () => {
    const blit = `(Record from: ${form(4, 8, ["16r01010202"])} to: ${form(4, 32, [7, 7, 7, 9])} rule: 3)`;
    expect(await print(`#(0 8 9 10) collect: [ :each | ${blit} compareColors: 1 with: 7 with: each ]`)).toBe(
      "#(1 2 1 1)",
    );
  });

  test("scans and draws characters for a scanner that is itself a BitBlt", async () => {
    const answer = await print(`| scanner stop |
      scanner := Record of: (Record from: ${form(4, 8, ["16r0A0B0C0D"])} to: ${form(4, 8, [0])} rule: 3) , { nil. #(0 1 3 4) }.
      scanner at: 5 put: 0.
      stop := scanner scanCharacters: 1 with: 3 with: #[1 0 1] with: 4 with: (Array new: 256) , #(end crossed) with: true.
      { stop. scanner at: 5. scanner at: 16. scanner first bits first printString: 16 }`);
    expect(answer).toBe("#(#crossed 3 3 'B0C0A00')");
  });
});

describe("JPEGReadWriter2Plugin", () => {
  const flat = (depth, word) => form(9, depth, Array(5 * Math.ceil((9 * Math.abs(depth)) / 32)).fill(word));
  const written = (picture, progressive = false, limit = 2000) =>
    `(Jpeg new write: ${picture} quality: 100 progressive: ${progressive} limit: ${limit})`;

  test.each([
    [32, "16rFFC08040", false, "#(3 9 5 'FFC08040')"],
    [32, "16rFFC08040", true, "#(3 9 5 'FFC08040')"],
    [16, "16r42104210", false, "#(3 9 5 'C210C210')"],
    [8, "16r50505050", false, "#(1 9 5 '50505050')"],
  ])("reads what it wrote at depth %i", async (depth, word, progressive, expected) => {
    const answer = await print(`| file form |
      file := ${written(flat(depth, word), progressive)}.
      form := Jpeg new read: file depth: ${depth} dithering: false.
      { Jpeg new componentsIn: (Jpeg new headerOf: file). form width. form height. form bits first printString: 16 }`);
    expect(answer).toBe(expected);
  });

  test("writes nothing to a buffer that is too small", async () => {
    expect(await print(`${written(flat(32, 0), false, 50)} size`)).toBe("0");
  });

  test("finds no picture in other data, and fails on a broken one", async () => {
    const session = await startImage(image);
    expect(await session.print("Jpeg new widthIn: (Jpeg new headerOf: 'not a picture at all' asByteArray)")).toBe("0");
    const broken = "#[255 216 255 192 0 11 8 0 1 0 1 1 1 17 0 255 217]";
    const read = (file) =>
      `[ (Jpeg new read: ${file} depth: 32 dithering: false) width ] on: Error do: [ :error | #failed ]`;
    expect(await session.print(read(broken))).toBe("#failed");
    expect(await session.print(read(written(flat(32, 0))))).toBe("9");
  });

  describeImage("scratch", () => {
    test("decodes a photograph as the native VM does", async () => {
      const file = readFileSync("/usr/share/scratch/Media/Backgrounds/Indoors/room3.jpg");
      expect(await print(`Jpeg new checksumsOf: #[${file.join(" ")}]`)).toBe("#(382780325 1301003432 4204614043)");
    });
  });
});
