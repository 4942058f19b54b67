import { describe, expect, test } from "vitest";
import { CompileError, parseDoIt, parseMethod, parseSelector, tokenize } from "../../host/compiler/index.js";

function show(node) {
  const message = ({ selector, args }) => [selector, ...args.map(show)].join(" ");
  const names = (nodes) => nodes.map((each) => each.name).join(" ");
  switch (node.kind) {
    case "literal":
      return String(node.literal.value);
    case "variable":
      return node.name;
    case "assignment":
      return `${node.variable.name}:=${show(node.value)}`;
    case "send":
      return `(${show(node.receiver)} ${message(node)})`;
    case "cascade":
      return `(${show(node.receiver)} ${node.messages.map(message).join("; ")})`;
    case "brace":
      return `{${node.elements.map(show).join(". ")}}`;
    case "return":
      return `^${show(node.value)}`;
    default:
      return `[${names(node.parameters)}|${names(node.temporaries)}|${node.statements.map(show).join(". ")}]`;
  }
}

const expression = (text) => parseDoIt(text).statements[0].value;
const literal = (text) => expression(text).literal;

function errorOf(action) {
  try {
    action();
  } catch (error) {
    expect(error).toBeInstanceOf(CompileError);
    return error;
  }
  throw new Error("No error");
}

describe("expressions", () => {
  test.each([
    ["a b + c d at: e f * g put: h", "(((a b) + (c d)) at:put: ((e f) * g) h)"],
    ["a b; + 1; c: 2 d: 3", "(a b; + 1; c:d: 2 3)"],
    ["a b c; d", "((a b) c; d)"],
    ["a:=b:=3", "a:=b:=3"],
    ["a _ b ← 3", "a:=b:=3"],
    ["a_b _c", "(a_b _c)"],
    ["3@-4", "(3 @ -4)"],
    ["3-4", "(3 - 4)"],
    ["a->-1", "(a -> -1)"],
    ["a at:1put:2", "(a at:put: 1 2)"],
    ['a "one" b "two""three"', "(a b)"],
    ["[:a :b | | c | a. ^c]", "[a b|c|a. ^c]"],
    ["[:a || c | ↑c]", "[a|c|^c]"],
    ["[:a]", "[a||]"],
    ["[|| a | b]", "[||(a | b)]"],
    ["[:_ :_ |..]", "[_ _||]"],
    ["{1. ^2.}", "{1. ^2}"],
    ["größe 𝑥 ≤ 3", "((größe 𝑥) ≤ 3)"],
  ])("%s", (text, tree) => expect(show(expression(text))).toBe(tree));

  test("statements outside a method answer the last one, and may declare temporaries between them", () => {
    expect(show(parseDoIt("| a | a := 1. | b a | b."))).toBe("[|a b|a:=1. ^b]");
    expect(show(parseDoIt('"nothing"'))).toBe("[||^null]");
  });
});

describe("literals", () => {
  test.each([
    ["16r1F", 31n],
    ["16r-ff", -255n],
    ["16r1e2", 0x1e2n],
    ["2r1e4", 16n],
    ["10e-1", 1n],
    ["1_000", 1000n],
    ["16rFFFFFFFFFFFFFFFFF", 2n ** 68n - 1n],
    ["1.5e-3", 0.0015],
    ["1.0d2", 100],
    ["-0.0", -0],
    ["16r1.8", 1.5],
    ["3r0.1", 1 / 3],
    ["2r1.1e-1074", 1e-323],
    ["2.2250738585072011e-308", 2.225073858507201e-308],
    ["$😀", 0x1f600],
    ["'it''s'", "it's"],
    ["#at:put:", "at:put:"],
    ["#->", "->"],
    ["##'a b'", "a b"],
    ["#[0 16rFF]", Uint8Array.of(0, 255)],
  ])("%s", (text, value) => expect(literal(text).value).toEqual(value));

  test("fractions and scaled decimals are in lowest terms", () => {
    expect(literal("25e-2")).toEqual({ kind: "fraction", numerator: 1n, denominator: 4n });
    expect(literal("-1.50s")).toEqual({ kind: "scaled", numerator: -3n, denominator: 2n, scale: 2 });
    expect(literal("0.0s4")).toEqual({ kind: "scaled", numerator: 0n, denominator: 1n, scale: 4 });
  });

  test("a letter after a number may start a message", () => {
    const trees = ["2sqrt", "2exp", "1.5e", "3raisedTo: 2"].map((text) => show(expression(text)));
    expect(trees).toEqual(["(2 sqrt)", "(2 exp)", "(1.5 e)", "(3 raisedTo: 2)"]);
  });

  test("in an array, what is not a literal is a symbol", () => {
    const { value } = literal("#(a b:c: - -1 nil #nil [ ; (2))");
    expect(value.slice(0, -1).map((each) => each.value)).toEqual(["a", "b:c:", "-", -1n, null, "nil", "[", ";"]);
    expect(value.at(-1).kind).toBe("array");
  });
});

describe("methods", () => {
  test("pragmas stand before or after the temporaries", () => {
    const method = parseMethod("at: i put: v <a><b: 1 c: name>|t|<cdecl: long 'f' (char*)> ^t");
    expect(show(method)).toBe("[i v|t|^t]");
    expect(method.pragmas.map(({ selector, args }) => [selector, ...args.map((each) => each.value)])).toEqual([
      ["a"],
      ["b:c:", 1n, "name"],
      ["cdecl:", "long 'f' (char*)"],
    ]);
  });

  test("a selector is read without the body", () => {
    expect(["| x ^ )", "a", "a: b c: d"].map((text) => parseSelector(text))).toEqual(["|", "a", "a:c:"]);
  });

  test("the lexer works alone", () => {
    expect(
      tokenize("a := b at: 1 + #(")
        .map((token) => token.kind)
        .join(" "),
    ).toBe("identifier := identifier keyword literal binary #(");
  });
});

describe("errors", () => {
  test.each(["\n", "\r", "\r\n"])("name the file, line and column, and point into the line (%j)", (end) => {
    const error = errorOf(() => parseDoIt(`1.${end}\t'😀' + ].${end}2`, { file: "a.st", line: 10 }));
    expect(error.message).toBe("a.st:11:8: Expected an expression, but found ]\n\t'😀' + ].\n\t      ^");
  });

  test.each([
    ["3 4", "Expected a period"],
    ["3; foo", "A cascade must follow a message"],
    ["self := 3", "Only a variable can be assigned"],
    ["nil := 3", "Only a variable can be assigned"],
    ["[:self | ]", "self is a reserved name"],
    ["#[256]", "Expected an integer from 0 to 255"],
    ["2r12", "Expected a digit in base 2"],
    ["37r1", "A radix must be between 2 and 36"],
    ["1e99999999", "An exponent or scale may be at most"],
    ["a\0", "Unexpected character U+0000"],
    ["(1]", "Expected ), but found ]"],
  ])("%j", (text, reason) => {
    const error = errorOf(() => parseDoIt(text));
    expect(error.reason).toContain(reason);
    expect(error.incomplete).toBe(false);
  });

  test.each(["[1", "(1", "{1.", "#(1", "'a", '"a', "1 +", "a at:", "a :=", "| a", "a b;"])(
    "%j is incomplete",
    (text) => {
      expect(errorOf(() => parseDoIt(text)).incomplete).toBe(true);
    },
  );

  test.each(["(", "[", "{", "#(", "a := ", "[^", "a b: ("])("absurd nesting of %j is refused", (opener) => {
    const error = errorOf(() => parseDoIt(opener.repeat(100_000)));
    expect(error.reason).toBe("Nested more than 200 levels deep");
    expect(error.message.length).toBeLessThan(400);
  });
});
