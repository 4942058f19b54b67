import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, describe, expect, it } from "vitest";
import { awfyWorkloads } from "../../bench/awfy.js";
import { parseOptions } from "../../bench/options.js";
import { ownWorkloads, select } from "../../bench/suite.js";

describe("the workloads", () => {
  it.each(ownWorkloads(["micro", "library", "system", "plugins"]))(
    "$name defines its class and its answer",
    ({ className, sources }) => {
      expect(sources[0]).toContain(`BenchWorkload subclass: #${className}\n`);
      expect(sources[0]).toMatch(/^expected\n\t\^ (?!nil)/m);
    },
  );

  it("are chosen by name or by group", () => {
    const names = select(ownWorkloads(), ["sorting", "micro"]).map((each) => each.name);
    expect(names).toEqual(["counting-loop", "tiny-bytecodes", "tiny-sends", "sorting"]);
    expect(() => select(ownWorkloads(), ["sotring"])).toThrow(/"sotring" is not one of .*sorting/);
  });

  it("are not run with a missing file or a senseless limit", () => {
    expect(() => parseOptions(["--image", "absent.image"])).toThrow("absent.image does not exist");
    expect(() => parseOptions(["--scripts", "out", "--timeout", "soon"])).toThrow("--timeout takes seconds");
  });
});

describe("SOM sources", () => {
  const checkout = mkdtempSync(join(tmpdir(), "wasmtalk-som-"));
  afterAll(() => rmSync(checkout, { recursive: true }));
  const folder = join(checkout, "benchmarks", "Smalltalk");
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "Base.som"), "Base = ( | only | )");
  writeFileSync(join(folder, "Unused.som"), "Unused = ( )");
  writeFileSync(
    join(folder, "Demo.som"),
    String.raw`"it's (odd" Demo = Base ( | a b |
      = other = ( | t | ^ (a = other) )
      text = ( ^ 'Base)!\t\\' )
      ---- | shared |
      named: name = ( | shared | shared := name. ^ self name: shared )
      make = ( ^ Base new ) )`,
  );
  const text = awfyWorkloads(checkout, { Demo: 3 })[0].sources.join("");

  it("become the classes that are needed, superclass first", () => {
    expect([...text.matchAll(/(\w+) subclass: #(\w+) instanceVariableNames: '(.*)'/g)].map((m) => m.slice(1))).toEqual([
      ["Object", "AwfyBase", "only"],
      ["AwfyBase", "AwfyDemo", "a b"],
      ["BenchWorkload", "AwfyDemoWorkload", ""],
    ]);
    expect(text).toContain("AwfyDemo class instanceVariableNames: 'shared'!");
  });

  it("keep their selectors, temporaries and strings", () => {
    expect(text).toContain("= other\n | t | ^ (a = other)!");
    expect(text).toContain("text\n ^ 'Base)!!\t\\'! !");
    expect(text).toContain("\nmake\n ^ AwfyBase new! !");
  });

  it("get other names for variables that would hide a field", () => {
    expect(text).toContain("named: nameHere\n | sharedHere | sharedHere := nameHere. ^ self name: sharedHere!");
  });

  it("must hold every benchmark", () => {
    expect(() => awfyWorkloads(checkout)).toThrow("has no benchmark Bounce");
  });
});
