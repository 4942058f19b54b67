import { describe, expect, test } from "vitest";
import { startPrimitives } from "../primitives/harness.js";

/** Seven elements fill whole vectors and leave some over. */
const A = [1.1, -2.5, 3.25, 4e10, 5, 0.1, 7.7];
const B = [0.3, 9, -1.5, 2, 1e-3, 6.1, 3];

async function startArrays(className) {
  const primitives = await startPrimitives();
  const { session, expression } = primitives;
  const array = (values) =>
    `[:array | #(${values.join(" ")}) doWithIndex: [:each :index | ${expression(239, "array", "index", "each")}]. array]
      value: (${className} new: ${values.length})`;
  const floats = (source) => {
    const answer = session.evaluate(
      `| r | r := ${source}. (1 to: r size) collect: [:index | ${expression(238, "r", "index")}]`,
    );
    return session.vm.heap.slots(answer).map((each) => session.vm.heap.floatValue(each));
  };
  return { ...primitives, array, floats };
}

describe.each([
  ["FloatArray", "WordArray", Math.fround],
  ["Float64Array", "DoubleWordArray", (x) => x],
])("%sPlugin", (name, className, round) => {
  const primitive = (suffix) => `${name}Plugin primitive${suffix}`;
  const [a, b] = [A.map(round), B.map(round)];

  test.each([
    ["Add", (x, y) => x + y],
    ["Sub", (x, y) => x - y],
    ["Mul", (x, y) => x * y],
    ["Div", (x, y) => x / y],
  ])("%s", async (operation, apply) => {
    const { array, floats, expression } = await startArrays(className);
    expect(floats(expression(primitive(operation + name), array(A), array(B)))).toEqual(
      a.map((x, i) => round(apply(x, b[i]))),
    );
    expect(floats(expression(primitive(`${operation}Scalar`), array(A), 0.7))).toEqual(
      a.map((x) => round(name + operation === "FloatArrayDiv" ? x * (1 / 0.7) : apply(x, 0.7))),
    );
  });

  test("reductions and refusals", async () => {
    const { array, call, floats, expression } = await startArrays(className);
    expect(Number(await call(primitive("Sum"), array(A)))).toBe(a.reduce((sum, x) => sum + x));
    expect(Number(await call(primitive("DotProduct"), array(A), array(B)))).toBe(
      a.reduce((sum, x, i) => sum + x * b[i], 0),
    );
    expect(floats(expression(primitive("Normalize"), array([3, 4])))).toEqual([0.6, 0.8].map(round));
    expect(await call(primitive("Equal"), array(A), array(A))).toBe("true");
    expect(await call(primitive("Equal"), array(A), array(B))).toBe("false");
    expect(await call(primitive(`Div${name}`), array([1, 2]), array([1, 0]))).toBe("failed");
    expect(await call(primitive(`Add${name}`), array([1, 2]), array([1]))).toBe("failed");
  });
});

test("Matrix2x3Plugin", async () => {
  const { array, call, floats, expression, session } = await startArrays("WordArray");
  const primitive = (suffix) => `Matrix2x3Plugin primitive${suffix}`;
  const turn = array([0, -2, 100, 2, 0, 10]);
  const prints = (source) => session.print(source);
  expect(await call(primitive("TransformPoint"), turn, "3 @ 4.3")).toBe(await prints("91 @ 16"));
  expect(await call(primitive("InvertPoint"), turn, "92 @ 16")).toBe(await prints("3 @ 4"));
  expect(await call(primitive("InvertPoint"), array([1, 2, 0, 2, 4, 0]), "1 @ 1")).toBe("failed");
  const bounds = await call(primitive("TransformRectInto"), turn, "1 @ 2 corner: 3 @ 4", "Rectangle basicNew");
  expect(bounds).toBe(await prints("92 @ 12 corner: 96 @ 16"));
  expect(floats(expression(primitive("ComposeMatrix"), turn, array([1, 2, 3, 4, 5, 6]), turn))).toEqual([
    -8, -10, 88, 2, 4, 16,
  ]);
  expect(await call(primitive("IsPureTranslation"), array([1, 0, 5, 0, 1, 0]))).toBe("true");
  expect(await call(primitive("IsIdentity"), array([1, 0, 5, 0, 1, 0]))).toBe("false");
});
