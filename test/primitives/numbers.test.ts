import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { startPrimitives } from "./harness.js";

const SEED = { seed: 1, numRuns: 200 };
const abs = (a) => (a < 0n ? -a : a);
const floorModulo = (a, b) => ((a % b) + b) % b;

/** Limbs near 0 and 2^32 provoke long carries and the rare corrections of long division. */
const limb = fc.oneof(fc.constantFrom(0, 1, 0x7fffffff, 0x80000000, 0xfffffffe, 0xffffffff), fc.nat(0xffffffff));
const ofLimbs = (maxLength) =>
  fc
    .array(limb, { maxLength, size: "max" })
    .map((limbs) => limbs.reduce((sum, each) => (sum << 32n) | BigInt(each), 0n));
const nearBoundary = fc
  .tuple(fc.constantFrom(0n, 30n, 32n, 60n, 61n, 62n, 63n, 64n), fc.bigInt(-2n, 2n))
  .map(([bits, offset]) => abs((1n << bits) + offset));
const natural = fc.oneof(nearBoundary, ofLimbs(2), ofLimbs(6), ofLimbs(300));
const integer = fc.tuple(natural, fc.boolean()).map(([magnitude, isNegative]) => (isNegative ? -magnitude : magnitude));

describe("integers agree with BigInt", () => {
  const dividing = (operation) => (a, b) => (b === 0n ? "failed" : operation(a, b));
  test.each([
    [21, (a, b) => a + b],
    [22, (a, b) => a - b],
    [23, (a, b) => a < b],
    [24, (a, b) => a > b],
    [25, (a, b) => a <= b],
    [26, (a, b) => a >= b],
    [27, (a, b) => a === b],
    [28, (a, b) => a !== b],
    [29, (a, b) => a * b],
    [30, dividing((a, b) => (a % b === 0n ? a / b : "failed"))],
    [31, dividing(floorModulo)],
    [32, dividing((a, b) => (a - floorModulo(a, b)) / b)],
    [33, dividing((a, b) => a / b)],
    [20, dividing((a, b) => a % b)],
  ])("primitive %i", async (primitive, expected) => {
    const { compute } = await startPrimitives();
    await fc.assert(
      fc.property(integer, integer, (a, b) => void expect(compute(primitive, a, b)).toBe(expected(a, b))),
      SEED,
    );
  });

  test("bits", async () => {
    const { compute } = await startPrimitives();
    const operand = fc.oneof(
      fc.tuple(natural, natural),
      fc.tuple(fc.bigInt(-(2n ** 62n), 2n ** 62n), fc.bigInt(-9n, 9n)),
    );
    const property = fc.property(operand, fc.bigInt(-200n, 200n), ([a, b], shift) => {
      expect([14, 15, 16].map((primitive) => compute(primitive, a, b))).toEqual([a & b, a | b, a ^ b]);
      expect(compute(17, a, shift)).toBe(a << shift);
    });
    await fc.assert(property, SEED);
  });

  test("the LargeIntegers plugin", async () => {
    const { compute } = await startPrimitives();
    const plugin = (name, ...operands) => compute(`LargeIntegers prim${name}`, ...operands);
    const property = fc.property(integer, integer, fc.bigInt(-200n, 200n), (a, b, shift) => {
      const sign = a < 0n ? -1n : 1n;
      expect(plugin("DigitAdd", a, b)).toBe(sign * (abs(a) + abs(b)));
      expect(plugin("DigitSubtractWith", 0n, a, b)).toBe(sign * (abs(a) - abs(b)));
      expect(plugin("DigitCompare", a, b)).toBe(BigInt(Math.sign(Number(abs(a) - abs(b)))));
      expect(plugin("DigitMultiplyNegative", a, b, true)).toBe(-abs(a * b));
      expect(plugin("DigitDivNegative", a, b, false)).toEqual(b === 0n ? "failed" : [abs(a / b), a % b]);
      expect(plugin("DigitBitShiftMagnitude", a, shift)).toBe(sign * (abs(a) << shift));
      expect(plugin("AnyBitFromTo", a, abs(shift) + 1n, abs(shift) + 3n)).toBe(((abs(a) >> abs(shift)) & 7n) !== 0n);
    });
    await fc.assert(property, SEED);
  });

  test("Montgomery products", async () => {
    const { compute } = await startPrimitives();
    const property = fc.property(natural, natural, natural, (x, y, m) => {
      const modulus = m | 1n;
      let inverse = 1n;
      for (let step = 0; step < 5; step++) inverse = BigInt.asUintN(32, inverse * (2n - modulus * inverse));
      const [a, b] = [x % modulus, y % modulus];
      const product = compute("LargeIntegers primMontgomeryTimesModulo", a, b, modulus, 2n ** 32n - inverse);
      const radixBits = BigInt(Math.ceil(modulus.toString(2).length / 32) * 32);
      expect(product).toBeLessThan(modulus);
      expect((product << radixBits) % modulus).toBe((a * b) % modulus);
    });
    await fc.assert(property, SEED);
  });

  test("answers are normal, and sizes past the limits are refused", async () => {
    const { call, expression, session } = await startPrimitives();
    const normalize = "LargeIntegers primNormalizePositive";
    expect(await call(normalize, "(LargePositiveInteger new: 20) basicAt: 2 put: 1; yourself")).toBe("256");
    expect(await session.print(`${expression(22, "2 ** 200", "(2 ** 200) + (2 ** 60)")} class`)).toBe("SmallInteger");
    expect(await session.print(`${expression(29, "2 ** 40", "2 ** 32")} basicSize`)).toBe("10");
    expect(await call(17, 1, "SmallInteger maxVal")).toBe("insufficient object memory");
    expect(await call(29, "1 bitShift: 30000000", "1 bitShift: 30000000")).toBe("resource limit exceeded");
  });
});

describe("floats", () => {
  test("agree with JavaScript's, bit for bit", async () => {
    const { compute } = await startPrimitives();
    const property = fc.property(fc.double(), fc.double(), (a, b) => {
      const answers = [41, 42, 43, 44, 45, 46, 47, 48, 49, 50].map((primitive) => compute(primitive, a, b));
      expect(answers).toEqual([
        a + b,
        a - b,
        a < b,
        a > b,
        a <= b,
        a >= b,
        a === b,
        a !== b,
        a * b,
        b === 0 ? "failed" : a / b,
      ]);
      expect(compute(51, a)).toBe(a >= -(2 ** 60) && a < 2 ** 60 ? BigInt(Math.trunc(a)) : "failed");
      expect(compute(55, a)).toBe(a >= 0 ? Math.sqrt(a) : "failed");
      if (!Number.isFinite(a) || a === 0) return;
      expect(compute(52, a)).toBe(a % 1);
      expect(Math.trunc(Math.abs(compute(54, a, -compute(53, a))))).toBe(1);
    });
    await fc.assert(property, SEED);
  });

  test("compare exactly with an integer that no float equals", async () => {
    const { compute } = await startPrimitives();
    expect([43, 47, 44].map((primitive) => compute(primitive, 2 ** 55, 2n ** 55n + 1n))).toEqual([true, false, false]);
  });

  test("have the elementary functions", async () => {
    const { compute } = await startPrimitives();
    const functions = {
      ArcCos: Math.acos,
      ArcSinH: Math.asinh,
      ArcTanH: Math.atanh,
      CosH: Math.cosh,
      Log10: Math.log10,
      Tan: Math.tan,
    };
    for (const [name, expected] of Object.entries(functions)) {
      expect(compute(`FloatMathPlugin primitive${name}`, 0.3)).toBeCloseTo(expected(0.3), 14);
    }
    expect(compute("FloatMathPlugin primitiveArcTan2", 1, -2)).toBeCloseTo(Math.atan2(1, -2), 14);
    expect(compute("FloatMathPlugin primitiveRaisedToPower", 2, 10)).toBe(1024);
    expect(compute("FloatMathPlugin primitiveArcSin", 2)).toBe("failed");
  });
});
