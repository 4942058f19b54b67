// From version 6 on, Cuis's strings of any characters are objects that hold their UTF-8, and `printString` answers one.

import { expect, test } from "vitest";
import { describeImage } from "../support/images.js";
import { startImage } from "../support/sessions.js";

const define = (parent, name, fields) =>
  `${parent} subclass: #${name} instanceVariableNames: '${fields}' classVariableNames: '' poolDictionaries: '' category: 'Test'`;

describeImage("cuis5", (image) => {
  test("strings that wrap UTF-8 cross both ways, and nothing else passes for one", async () => {
    const session = await startImage(image);
    const { vm } = session;
    session.evaluate(define("Object", "UnicodeString", "bytes count strideIndex hash"));
    session.evaluate(define("UnicodeString", "UnicodeSymbol", ""));
    const fields = "{text class name. text instVarAt: 1. text instVarAt: 2} printString";
    const printed = session.evaluate(fields, { text: vm.newString("π😀") });
    expect(vm.heap.text(printed)).toMatch(/#UnicodeString.*#\[207 128 240 159 152 128\].*nil/);
    const holding = (name) => session.evaluate(`${name} basicNew instVarAt: 1 put: #[239 187 191 207 128]; yourself`);
    expect(vm.heap.text(holding("UnicodeSymbol"))).toBe("\ufeffπ");
    expect(vm.heap.text(holding("Association"))).toBeUndefined();
  });
});
