import { expect, test } from "vitest";
import { nodePlatform } from "../../host/node/platform.js";
import { IMAGES } from "../support/images.js";
import { startImage } from "../support/sessions.js";

const primitive = (pattern, name) =>
  `Object >> ${pattern} [ <primitive: 'primitiveSound${name}' module: 'SoundPlugin'> ^ #failed ]`;
const PRIMITIVES = [
  primitive("start: frames rate: rate stereo: isStereo", "Start"),
  primitive("stopPlaying", "Stop"),
  primitive("freeBytes", "AvailableSpace"),
  primitive("play: frames from: buffer at: index", "PlaySamples"),
  primitive("record: rate stereo: isStereo semaphore: index", "StartRecording"),
  primitive("recordInto: buffer at: index", "RecordSamples"),
].join("\n");

async function imageWith(sound) {
  const clock = { now: nodePlatform.now() };
  const session = await startImage(IMAGES.builtIn, { platform: { sound, now: () => clock.now } });
  session.fileIn([{ file: "Sound.st", text: PRIMITIVES }]);
  return { clock, print: (source) => session.print(source) };
}

test("without a device nothing starts, and stopping does no harm", async () => {
  const { print } = await imageWith(undefined);
  expect(await print("{ nil start: 99 rate: 22050 stereo: true. nil freeBytes. nil stopPlaying }")).toBe(
    "#(#failed #failed nil)",
  );
});

test("samples go to the device, and room for more comes with the clock", async () => {
  const played = [];
  const { print, clock } = await imageWith({ play: (samples, rate) => played.push([[...samples], rate]) });
  await print("nil start: 99 rate: 10000 stereo: true");
  expect(await print("nil play: 1 from: #[9 9 9 9 1 0 255 255] at: 2")).toBe("1");
  expect(played).toEqual([[[1, -1], 10_000]]);
  expect(await print("nil play: 2 from: #[9 9 9 9 1 0 255 255] at: 2")).toBe("#failed");
  expect(await print("nil play: 1199 from: (ByteArray new: 4796) at: 1. nil freeBytes")).toBe("0");
  clock.now += 50_050;
  expect(await print("nil freeBytes")).toBe("2000");
});

test("recording fills a buffer from an index, and keeps the rest for later", async () => {
  let hear: (samples: Int16Array) => void;
  const startRecording = async (_rate, listener) => {
    hear = listener;
    return true;
  };
  const { print } = await imageWith({ startRecording, stopRecording() {} });
  await print("nil record: 11025 stereo: false semaphore: 0");
  hear(Int16Array.of(1, 2, 3));
  const reading = "| buffer | buffer := ByteArray new: 6. { nil recordInto: buffer at: 2. buffer }";
  expect([await print(reading), await print(reading)]).toEqual(["#(2 #[0 0 1 0 2 0])", "#(1 #[0 0 3 0 0 0])"]);
});
