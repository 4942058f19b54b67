// Runs an image on a canvas: joins the page's devices to a machine.

import { transfer } from "comlink";
import { resolvePath } from "../platform/files.js";
import { type DeviceEvent, EventType, Press } from "../platform/platform.js";
import { MODULE_URLS } from "./assets.js";
import type { RunningImage, RunOptions } from "./options.js";
import { Microphone, Speaker } from "./page/audio.js";
import { connectOnPage, connectToWorker } from "./page/connect.js";
import { Devices } from "./page/devices.js";
import { Display } from "./page/display.js";
import { listenToDrops } from "./page/drop.js";
import { Keyboard } from "./page/keyboard.js";
import { buttonsFor, listenToMouse, listenToTouch } from "./page/pointer.js";
import { UnsavedWork } from "./page/unsaved-work.js";
import { consoleOutput } from "./platform.js";
import { buffersOf, type PageCalls } from "./protocol.js";
import { DEFAULT_ROOT, type ImageSource } from "./storage/source.js";

function sourceOf(imageUrl: string | URL, options: RunOptions): ImageSource {
  const absolute = (url: string | URL): string => new URL(url, document.baseURI).href;
  const { files = [], root = DEFAULT_ROOT, store = absolute(imageUrl), savesToServer = false } = options;
  return {
    url: absolute(imageUrl),
    files: files.map(absolute),
    root: resolvePath("/", root),
    store: store === false ? undefined : store,
    savesToServer,
  };
}

function isUse(event: DeviceEvent): boolean {
  if (event.type === EventType.Mouse) return event.buttons !== 0;
  return event.type === EventType.Keyboard && event.press === Press.Character;
}

/** Loads an image, or a zip that holds one, and runs it. Rejects, with the reason in words, if it cannot. */
export async function run(
  imageUrl: string | URL,
  canvas: HTMLCanvasElement,
  options: RunOptions = {},
): Promise<RunningImage> {
  const { onNotice: notice = console.warn, args, size, hiDpi, jit, maxMemory } = options;
  const { stdout = consoleOutput("stdout"), stderr = consoleOutput("stderr") } = options;
  const source = sourceOf(imageUrl, options);
  const lifetime = new AbortController();
  const { signal } = lifetime;
  const display = new Display(canvas, options.frame ?? canvas, signal);
  const connection = options.js ? await connectOnPage(options.js) : connectToWorker();
  const { machine } = connection;
  const [speaker, microphone, unsavedWork] = [new Speaker(notice), new Microphone(notice), new UnsavedWork(signal)];

  function send(event: DeviceEvent): void {
    if (isUse(event)) unsavedWork.noteUse();
    speaker.resume();
    machine.input(event);
  }
  const devices = new Devices(canvas, (event) => display.pointOf(event), send, signal);
  const keyboard = new Keyboard(devices);

  let settle!: (outcome: number | string | undefined) => void;
  const finished = new Promise<number | undefined>((resolve, reject) => {
    settle = (outcome) => (typeof outcome === "string" ? reject(new Error(outcome)) : resolve(outcome));
  });
  let stopping: Promise<void> | undefined;
  const stop = (outcome?: number | string): Promise<void> => {
    stopping ??= connection.stop().finally(() => {
      lifetime.abort();
      keyboard.field.remove();
      speaker.close();
      microphone.stop();
      settle(outcome);
    });
    return stopping;
  };
  /** A worker that has ended would never answer. */
  const whileRunning = <T>(ask: () => Promise<T>): Promise<T> =>
    new Promise((resolve, reject) => {
      const refuse = (): void => reject(options.signal?.reason ?? new Error("the image has stopped"));
      if (stopping) return refuse();
      signal.addEventListener("abort", refuse);
      ask()
        .then(resolve, reject)
        .finally(() => signal.removeEventListener("abort", refuse));
    });

  const page: PageCalls = {
    async paint(frame) {
      await display.show(frame);
      const buffers = buffersOf(frame.patches);
      return transfer(buffers, buffers);
    },
    setCursor: (picture, hotSpot) => display.setCursor(picture, hotSpot),
    setFullScreen: (isFull) => display.setFullScreen(isFull),
    beep: () => speaker.beep(),
    play: (samples, rate) => speaker.play(samples, rate),
    startRecording: (rate) => microphone.start(rate, (samples) => machine.hear(samples)),
    stopRecording: () => microphone.stop(),
    readClipboard: () => keyboard.readClipboard(),
    writeClipboard: (text) => keyboard.writeClipboard(text),
    write: (stream, text) => void (stream === "stdout" ? stdout : stderr)(text),
    progress: (progress) => void options.onProgress?.(progress),
    notice: (text) => void notice(text),
    filesChanged: (state) => unsavedWork.filesChanged(state),
    ended: (outcome) => void stop(outcome),
  };

  if (options.signal?.aborted) stop();
  options.signal?.addEventListener("abort", () => stop(), { signal });
  try {
    const settings = { source, viewport: display.viewport, modules: MODULE_URLS, args, size, hiDpi, jit, maxMemory };
    const isLasting = await whileRunning(() => connection.start(settings, page));
    unsavedWork.isWatching = options.warnsOnLeaving ?? isLasting;
  } catch (error) {
    await stop();
    throw error;
  }
  display.onResize = (viewport) => machine.resize(viewport);
  machine.resize(display.viewport);
  listenToMouse(devices, buttonsFor(options));
  listenToTouch(devices, buttonsFor(options));
  listenToDrops(devices, (files) =>
    machine.offerFiles(files).catch(({ message }) => {
      notice(`The dropped files cannot be read: ${message}`);
      return [];
    }),
  );

  return {
    finished,
    evaluate: (text) => whileRunning(() => machine.evaluate(text)),
    readFile: (path) => whileRunning(() => machine.readFile(path)),
    interrupt: () => void machine.interrupt(),
    focus: () => keyboard.focus(),
    toggleKeyboard: () => keyboard.toggleOnScreen(),
    holdCommandKey() {
      keyboard.holdsCommand = true;
    },
    setFullScreen: (isFull) => display.setFullScreen(isFull),
    stop: () => stop(),
  };
}
