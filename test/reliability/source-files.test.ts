// Source files as people save them load as clean ones do.

import { truncateSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folderWith } from "../image/folders.js";
import { wasmtalk } from "../support/command.js";
import { copyOfImage, describeImage } from "../support/images.js";

const LINE_ENDS = { Lf: "\n", Cr: "\r", CrLf: "\r\n" };
const BODY = "\t\"déjà vu\"\n\t^ 'crème\nbrûlée'";
const tonel = (name) => `Class { #name : #${name}, #superclass : #Object }\n\n${name} class >> text [\n${BODY}\n]\n`;
const chunks = (name) => `Object subclass: #${name} instanceVariableNames: '' classVariableNames: ''
  poolDictionaries: '' category: 'Saved'!\n\n!${name} class methodsFor: 'all'!\ntext\n${BODY}! !\n`;

/** The same class in each format with each line end, with and without a byte-order mark, under awkward names. */
function savedFiles() {
  const files = {};
  const names: string[] = [];
  for (const [format, sourceOf] of Object.entries({ Tonel: tonel, Chunks: chunks })) {
    for (const [style, end] of Object.entries(LINE_ENDS)) {
      for (const mark of ["", "\ufeff"]) {
        const name = `${format}${style}${mark && "Marked"}`;
        names.push(name);
        files[`mes données/${style} été/${name}.${mark ? "ST" : "st"}`] = mark + sourceOf(name).replaceAll("\n", end);
      }
    }
  }
  return { cwd: folderWith(files), names };
}

for (const name of ["builtIn", "cuis5"] as const) {
  describeImage(name, () => {
    test("line ends, a byte-order mark, accents, spaces and capitals make no difference", () => {
      const { cwd, names } = savedFiles();
      const texts = names.map((each) => `${each} text`);
      const run = wasmtalk(["eval", "--image", copyOfImage(name), "--load", "mes données", ...texts], { cwd });
      expect(run).toMatchObject({ status: 0, stdout: "'crème\nbrûlée'\n".repeat(names.length) });
    });
  });
}

test("a script is run whatever its name and line ends", () => {
  const cwd = folderWith({ "Mon Script.ST": "\ufeff#!/usr/bin/env wasmtalk\r\nTranscript showCr: 'é'.\r\n" });
  expect(wasmtalk(["run", "Mon Script.ST"], { cwd })).toEqual({ status: 0, stdout: "é\n", stderr: "" });
});

test("a file past the limit is refused unread", () => {
  const cwd = folderWith({ "a.st": "" });
  truncateSync(join(cwd, "a.st"), 5 * 2 ** 30);
  const stderr = "wasmtalk: a.st holds more than 64 MB of source\n";
  expect(wasmtalk(["run", "a.st"], { cwd })).toEqual({ status: 2, stdout: "", stderr });
});
