import { describe, expect, test } from "vitest";
import { compileMethod, readDefinitions, readPackage } from "../../host/compiler/index.js";

const TONEL = `"
A ""quoted"" comment
"
Class {
	#name : #Shape,
	#superclass : 'Object',
	#type : #variable,
	#instVars : [ 'a', 'b' ],
	#classVars : [],
	#category : #'Demo-Core'
}

{ #category : 'it\\'s odd' }
Shape class >> at: i [
	"]" ^ #( [ ) , ']' , $] , [ i ]
]

{ #category : #operators }
Shape >> ! other [ ^ other ]
`;

const CHUNKS = `'From Squeak6.0 on 1 May 2024'!
!classDefinition: #Shape category: 'Demo'!
Object subclass: #Shape
	category: 'Demo'!

!Shape commentStamp: '<historical>' prior: 0!
It's loud!!!
]style[(10)f1!

!Shape methodsFor: 'a' stamp: 'x 1/1/2024'!
one
	x _ 'hi!!'.
	^ x!
two ^ 2! !
\f
!Shape class methodsFor: 'b'!
three ^ 3! !!Shape reorganize!
('a' one two)! !
Shape initialize!
`;

const summary = (text) => readDefinitions(text).map((each) => [each.kind, each.line, each.source ?? each.text]);

describe("Tonel", () => {
  test("gives classes and methods", () => {
    expect(readDefinitions(TONEL, "Shape.st")).toMatchObject([
      { kind: "class", name: "Shape", superclass: "Object", type: "variable", instanceVariables: ["a", "b"] },
      { isClassSide: true, category: "it's odd", source: `at: i\n\t"]" ^ #( [ ) , ']' , $] , [ i ]`, line: 14 },
      { className: "Shape", isClassSide: false, source: "! other   ^ other", file: "Shape.st" },
    ]);
    expect(readDefinitions(TONEL)[0]).toMatchObject({ comment: 'A "quoted" comment', category: "Demo-Core" });
  });

  test("a fault in a method has its place in the file", () => {
    const [method] = readDefinitions("\nShape >> a [ ^ 1 + ) ]", "a.st");
    expect(() => compileMethod(method.source, method)).toThrow("a.st:2:20: Expected an expression");
  });

  test("a package is ordered: superclasses, subclasses, methods", () => {
    const texts = ["B >> m [ ]", "Class { #name : #B, #superclass : #A }", "Class { #name : #A, #superclass : #nil }"];
    const definitions = readPackage(texts.map((text) => ({ file: "f", text })));
    expect(definitions).toMatchObject([{ name: "A", superclass: null }, { name: "B" }, { kind: "method" }]);
  });

  test("a class that is defined is initialized before the next statement", () => {
    const text = "Class { #name : #A }\nA class >> initialize [ ]\nB class >> initialize [ ]\nA class >> m [ ]\nA m";
    const sources = readPackage([{ file: "f", text }]).map((each) => each.source);
    expect(sources).toEqual([undefined, "initialize", "initialize", "m", "A initialize", "A m"]);
  });

  test.each([
    ["Class { #name #A }", "1:15: Expected :"],
    ["Class { #superclass : #A }", "1:1: This class has no #name"],
    ["{ #category : #a }\nfoo", "2:1: Expected a method"],
    ["A >> m [ ^ 'a ]", "1:8: This method has no closing ]"],
    ["!Shape methodsFor: 'a'!\nm ^ 1", "2:1: This chunk has no closing !"],
  ])("refuses %j", (text, message) => expect(() => readDefinitions(text)).toThrow(message));
});

describe("chunks", () => {
  test("give statements, comments and methods", () => {
    expect(summary(CHUNKS)).toEqual([
      ["doIt", 1, "'From Squeak6.0 on 1 May 2024'"],
      ["doIt", 3, "Object subclass: #Shape\n\tcategory: 'Demo'"],
      ["comment", 6, "It's loud!"],
      ["method", 11, "one\n\tx _ 'hi!'.\n\t^ x"],
      ["method", 14, "two ^ 2"],
      ["method", 17, "three ^ 3"],
      ["doIt", 19, "Shape initialize"],
    ]);
    expect(readDefinitions(CHUNKS)[5]).toMatchObject({ className: "Shape", isClassSide: true, category: "b" });
  });
});

test("a header needs no empty chunk of its own, and may follow several", () => {
  const kinds = readDefinitions(`"c"\n!A methodsFor: 'a'!\nm! ! !\n!A methodsFor: 'a'!\nn! !`).map((each) => each.kind);
  expect(kinds).toEqual(["doIt", "method", "method"]);
});

test.each(["A >> m [ ^ $ ]", "!A methodsFor: 'a'!\nm ^ $ ! !"])("a final space literal survives in %j", (text) => {
  expect(readDefinitions(text)[0].source).toMatch(/\$ $/);
});

describe("scripts", () => {
  test("mix statements with definitions", () => {
    expect(
      summary("#!/usr/bin/env wasmtalk\na := 'Hi!'.\nObject >> m [ ^ 1 ]\nObject >> #m.\n8 >> a ifNil: [ 1 ]"),
    ).toEqual([
      ["doIt", 2, "a := 'Hi!'.\n"],
      ["method", 3, "m   ^ 1"],
      ["doIt", 4, "Object >> #m.\n8 >> a ifNil: [ 1 ]"],
    ]);
  });

  test("leave faults in statements to the compiler", () => {
    expect(summary("(1 + 'a")).toEqual([["doIt", 1, "(1 + 'a"]]);
    expect(summary("[".repeat(100_000))).toHaveLength(1);
  });
});

test.each([TONEL, CHUNKS])("line ends and a byte-order mark make no difference (%#)", (text) => {
  for (const end of ["\r", "\r\n"]) {
    expect(readDefinitions(`\uFEFF${text.replaceAll("\n", end)}`)).toEqual(readDefinitions(text));
  }
});
