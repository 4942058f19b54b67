import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { bootstrapImage } from "../../host/build/image.js";
import { compileMethod, readPackage } from "../../host/compiler/index.js";
import { builtFile } from "../../host/node/platform.js";
import { readSourceFiles } from "../../host/node/source-files.js";
import { folderWith } from "./folders.js";

test("the image is the same in every build, under 1 MB, and implements all that it sends", () => {
  const { image, problems, unimplemented } = bootstrapImage();
  expect(problems).toEqual([]);
  expect(Buffer.compare(image, readFileSync(builtFile("wasmtalk.image")))).toBe(0);
  expect(image.length).toBeLessThan(1_000_000);
  expect([...unimplemented]).toEqual([]);
});

test("every class has a comment", () => {
  const definitions = readPackage(readSourceFiles(join(import.meta.dirname, "../../image")));
  expect(definitions.filter((each) => each.kind === "class" && !each.comment).map((each) => each.name)).toEqual([]);
});

test("the code of the SUnit suite uses every class by name", () => {
  const definitions = readPackage(readSourceFiles(join(import.meta.dirname, "../../image")));
  const isTest = ({ file }) => /-Tests\//.test(file);
  const namesIn = (each) =>
    each.kind === "method" ? compileMethod(each.source).freeNames.map(({ name }) => name) : [each.superclass];
  const used = new Set(definitions.filter(isTest).flatMap(namesIn));
  const classes = definitions.filter((each) => each.kind === "class" && !isTest(each));
  expect(classes.map(({ name }) => name).filter((name) => !used.has(name))).toEqual([]);
});

test("every fault in the sources is reported with its place", () => {
  const source = [
    "Class { #name : #Orphan, #superclass : #Nowhere }",
    "Class { #name : #Twice, #superclass : #Point, #instVars : [ 'x' ] }",
    "Point >> one [ ^ missing ]",
    "Point >> two [ ^ ) ]",
    "Point >> x [ ^ self unheardOf ]",
  ].join("\n");
  const packages = [join(folderWith({ "Faulty/a.st": source }), "Faulty")];
  const { problems, unimplemented } = bootstrapImage({ packages });
  expect(problems.map(({ message }) => message.split("\n")[0])).toEqual([
    "Faulty/a.st:1:1: Nowhere is not defined",
    "Faulty/a.st:2:1: Twice has two instance variables named x",
    "Faulty/a.st:3:18: missing is not declared",
    "Faulty/a.st:4:18: Expected an expression, but found )",
    "Faulty/a.st:5:10: Point>>x is defined twice",
  ]);
  expect(unimplemented.get("unheardOf")).toEqual(["Point>>x"]);
});
