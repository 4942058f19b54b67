import { expect, test } from "vitest";
import { readLink } from "../../host/browser/launcher/link.js";

const optionsOf = (query) => readLink(new URLSearchParams(query), "https://site.example/run/").options;

test("a project from the image's own folder opens in the image's store", () => {
  expect(optionsOf("image=s/A.image&project=s/Projects/My%20Game.sb")).toMatchObject({
    store: "https://site.example/run/s/A.image",
    args: ["My Game.sb"],
  });
});

test.each([
  "project=https://other.example/x.st",
  "file=t/x.st",
  "file=s/../x.st",
  "arg=-d&arg=Smalltalk+snapshot",
  "saves=server&arg=-d",
])("a link with %s reaches neither the image's store nor its disk", (more) => {
  const { store, savesToServer } = optionsOf(`image=s/A.image&${more}`);
  expect([store[0], savesToServer]).toEqual(["?", false]);
});

test("a link cannot name a store, grant the page, or pass another site's image off as one from disk", () => {
  const options = optionsOf("image=https://other.example/A.image&store=mine&js=1&saves=server&root=/home/a");
  expect(options).toMatchObject({ store: "https://other.example/A.image", savesToServer: false });
  expect(options.js).toBeUndefined();
});

test("a malformed URL is named", () => {
  expect(() => optionsOf("image=http://")).toThrow("the link's image is not a URL: http://");
});
