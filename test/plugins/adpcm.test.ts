import { expect, test } from "vitest";
import { startImage } from "../support/sessions.js";
import { trialsImage } from "./trials-image.js";

const image = trialsImage();

test.each([
  ["step sizes", 15],
  ["index changes", 16],
])("the decoder follows %s that change between calls", async (_, slot) => {
  const decode = "Trial sample: ((codec copy decodeMono: 90) at: 11)";
  const lastDecoded = async (first) => {
    const session = await startImage(image);
    return session.print(`| codec | codec := SoundTrial new prepare codec. ${first}.
      1 to: (codec at: ${slot}) size do: [ :each | (codec at: ${slot}) at: each put: 16r10001 ]. ${decode}`);
  };
  const fresh = await lastDecoded("nil");
  expect(await lastDecoded(decode)).toBe(fresh);
  expect(await lastDecoded(`true ifTrue: [ ^ ${decode} ]`)).not.toBe(fresh);
});
