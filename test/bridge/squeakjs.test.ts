// An image that carries SqueakJS's own bridge runs the examples in its class comment, as they stand there.

import { expect, test, vi } from "vitest";
import { describeImage } from "../support/images.js";
import { booted } from "./support.js";

/** As much of a page as the examples touch. */
function page() {
  const element = (tag) => ({ tag, innerHTML: "", style: "", append: vi.fn(), appendChild: vi.fn() });
  const [body, head] = [element("body"), element("head")];
  const document = { body, createElement: element, getElementsByTagName: () => [head] };
  const js = { alert: vi.fn(), console: { log: vi.fn() }, document, Object, Function, setTimeout: (run) => run() };
  js.eval = (source) => new Function("js", `with (js) return ${source}`)(js);
  return { js, body, head };
}

describeImage("jsbridge", (image) => {
  test("its examples", async () => {
    const { js, body, head } = page();
    const st = await booted({ image, js });
    const examples = st.evaluate("JSObjectProxy examples").split(/\r\r(?=")/);
    const run = (title) => st.evaluateAsync(examples.find((each) => each.startsWith(`"${title}`)));

    await run("Call global function");
    expect(js.alert).toHaveBeenLastCalledWith("Squeak says Hello World!");
    await run("Call function on global object");
    expect(js.console.log).toHaveBeenLastCalledWith("Squeak says Hello World!");
    await run("Modify DOM");
    expect(body.append.mock.calls).toMatchObject([[{ tag: "h1", innerHTML: "Hello World!" }]]);
    const made = await run("Create new Object");
    expect([made.at_(1), made.at_(2), made.at_(3)]).toEqual([42, { a: 3, b: 4 }, 7]);

    await run("A Squeak block becomes");
    expect(await Promise.all([js.sqPlus(3, 4), js.sqPlus(1, 1)])).toEqual([7, 2]);
    expect(await run("It can be called from JavaScript")).toBe(7);
    await run("It returns a Promise");
    expect(js.console.log).toHaveBeenLastCalledWith(7);
    await run("Which even works from Squeak");
    expect(js.alert).toHaveBeenLastCalledWith(7);
    expect(await run("But instead of using")).toBe(7);
    await run("If you don't need a result");
    await expect.poll(() => js.alert.mock.lastCall).toEqual(["Hi"]);

    await run("Now for some fun");
    expect(head.appendChild.mock.calls).toMatchObject([[{ tag: "SCRIPT", type: "text/javascript" }]]);
    const query = Object.fromEntries(
      ["hide", "show", "css", "text", "click", "appendTo"].map((name) => [name, vi.fn()]),
    );
    js.jQuery = () => query;
    await run("Use jQuery");
    expect([query.css.mock.lastCall[0].color, typeof query.click.mock.lastCall[0]]).toEqual(["red", "function"]);

    // It ends in an inspector, which takes over the user interface.
    js.window = { first: 1, second: "two" };
    const source = examples.find((each) => each.startsWith('"Inspect all')).replace(/inspect$/, "size");
    expect(await st.evaluateAsync(source)).toBe(2);
  });

  test("its errors and conversions", async () => {
    const js = {
      echo: (value) => value,
      fail: () => JSON.parse("{"),
      later: () => Promise.reject(new Error("refused")),
    };
    const st = await booted({ image, js });
    expect(st.evaluate("(JS echo: 'text') class == JSObjectProxy and: [(JS echo: 'text') typeof = 'string']")).toBe(
      true,
    );
    expect(
      st.evaluate("JS echo: (OrderedCollection with: 1 with: (Dictionary new at: #k put: 0.5; yourself))"),
    ).toEqual([1, { k: 0.5 }]);
    expect(st.evaluate("(JS echo: (3 @ 4) asJSObject) x")).toBe(3);
    expect(() => st.evaluate("JS missing")).toThrow(/Property not found: missing/);
    expect(() => st.evaluate("JS fail: 1")).toThrow(/JSON/);
    expect(() => st.evaluate("JS echo: 3 @ 4")).toThrow(/Cannot convert Point/);
  });
});
