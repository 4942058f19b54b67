import { expect, test } from "vitest";
import { NIL, TRUE } from "../../host/vm/heap.js";
import { describeImage } from "../support/images.js";
import { startImage } from "../support/sessions.js";

const EDGES = [0n, 1n, ...[28n, 30n, 31n, 32n, 50n, 53n, 60n, 64n, 200n].map((bits) => 1n << bits)];
const INTEGERS = EDGES.flatMap((edge) => [edge - 1n, edge, edge + 1n]).flatMap((each) => [each, -each]);

for (const name of ["tests", "scratch", "cuis5"] as const) {
  describeImage(name, (path) => {
    test("integers cross at every boundary", async () => {
      const { vm } = await startImage(path);
      for (const value of INTEGERS) {
        expect(vm.heap.text(vm.send(vm.heap.integer(value), "printString"))).toBe(`${value}`);
        const sum = vm.heap.integerValue(vm.send(vm.heap.integer(value - 1n), "+", vm.heap.integer(1)));
        expect(sum).toBe(Number.isSafeInteger(Number(value)) ? Number(value) : value);
      }
    });

    test("floats, characters and strings cross", async () => {
      const { vm } = await startImage(path);
      const { heap } = vm;
      for (const value of [0, -0, 1.5, 1e300, 5e-324, Number.NaN]) {
        expect(heap.floatValue(vm.send(heap.float(value), "*", heap.float(1)))).toBe(value);
      }
      expect(heap.characterCode(vm.send(vm.newString("a\xe9"), "last"))).toBe(0xe9);
      expect(vm.send(heap.character(97), "isVowel")).toBe(TRUE);
      expect(heap.text(vm.send(vm.newString("\x80"), ",", vm.newString("\xff")))).toBe("\x80\xff");
      expect([heap.text(NIL), heap.integerValue(NIL), heap.floatValue(NIL)]).toEqual([undefined, undefined, undefined]);
    });

    test("handles follow collections and become:", async () => {
      const { vm } = await startImage(path);
      const { heap, handles } = vm;
      const before = handles.count;
      const held = Array.from({ length: 200 }, (_, index) => handles.hold(vm.newString(`${index}`)));
      vm.core.collectGarbage();
      vm.send(handles.get(held[0]), "become:", vm.newString("a much longer string"));
      const texts = held.map((each) => heap.text(handles.release(each)));
      expect([texts[0], texts[1], texts[199], handles.count]).toEqual(["a much longer string", "1", "199", before]);
    });

    test("globals and classes are found by name", async () => {
      const { reflection, heap } = (await startImage(path)).vm;
      expect(reflection.global("Point")).toBe(heap.classOf(heap.newPoint(1, 2)));
      expect(reflection.className(reflection.behavior("Point class"))).toBe("Point class");
      expect(reflection.global("NoSuchThing")).toBe(NIL);
      expect(reflection.globalNames()).toContain("Processor");
    });
  });
}
