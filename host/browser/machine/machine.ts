// A VM with its files, and with the page's devices as its platform. It runs in a worker or on the page's thread.

import { transfer } from "comlink";
import { Session } from "../../dialects/session.js";
import { nameOf, readWholeFile, reasonFor } from "../../platform/files.js";
import type { DeviceEvent, Platform } from "../../platform/platform.js";
import { displayBounds } from "../../plugins/display.js";
import { ImageQuit, SmalltalkError } from "../../vm/errors.js";
import type { PluginFactory } from "../../vm/plugin.js";
import { browserPlatform, textOutput } from "../platform.js";
import type { MachineCalls, PageCalls, Settings, Viewport } from "../protocol.js";
import { type ImageStore, openImageStore } from "../storage/image-store.js";
import { threadStarter } from "../workers.js";
import { Pacer } from "./pacer.js";
import { PageScreen } from "./screen.js";

/** Images write these of their own accord, so they are no sign that the person has saved. */
const BOOKKEEPING = /\.(changes|log|txt|ini|prefs)$/i;
const SHORTEST_REST_MICROSECONDS = 100_000;

async function compile(url: string): Promise<WebAssembly.Module> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`cannot load ${url}: the server answered ${response.status}`);
  // Only streaming lets the browser cache the compiled code, and it insists on a type that not all servers send.
  const isTyped = response.headers.get("content-type") === "application/wasm";
  return isTyped ? WebAssembly.compileStreaming(response) : WebAssembly.compile(await response.arrayBuffer());
}

function describe(error: unknown): string {
  const stack = error instanceof SmalltalkError && error.smalltalkStack;
  return [error instanceof Error ? error.message : String(error), stack].filter(Boolean).join("\n");
}

export class Machine implements MachineCalls {
  private page!: PageCalls;
  private screen!: PageScreen;
  private store: ImageStore | undefined;
  private session: Session | undefined;
  private readonly listeners: ((event: DeviceEvent) => void)[] = [];
  private hearing: ((samples: Int16Array) => void) | undefined;
  private drops = 0;
  private isStopped = false;
  private startUp: Promise<void> | undefined;
  private noting: Promise<void> | undefined;
  private readonly pacer = new Pacer({
    activity: () => this.screen.activity,
    endSlice: () => this.session?.vm.loop.endSlice(),
    afterTurn: () => this.screen.update(),
  });

  constructor(private readonly plugins: PluginFactory[] = []) {}

  async start(settings: Settings, page: PageCalls): Promise<boolean> {
    this.page = page;
    this.screen = new PageScreen(page, settings);
    const core = compile(settings.modules["core.wasm"]);
    // Its failure is reported where it is awaited, which may be after that of the image.
    core.catch(() => {});
    const store = await openImageStore(settings.source, {
      onProgress: (progress) => page.progress(progress),
      onNotice: (text) => page.notice(text),
      onChange: (committed) => this.filesChanged(committed),
      onFailure: (error) => page.notice(`Changes are not being saved: ${reasonFor(error)}.`),
    });
    this.store = store;
    const { args, jit, maxMemory } = settings;
    const platform = { ...this.devices(settings), core: () => core, files: store.files };
    const session = await Session.open({
      platform,
      imagePath: store.imagePath,
      plugins: this.plugins,
      args,
      jit,
      maxMemory,
    });
    this.session = session;
    if (this.isStopped) await this.stop();
    else this.runInFront(session);
    return store.isLasting;
  }

  resize(viewport: Viewport): void {
    this.screen.viewport = viewport;
  }

  input(event: DeviceEvent): void {
    for (const listener of this.listeners) listener(event);
    this.pacer.noteEvent(event);
  }

  /** Each drop has a folder of its own, so that it replaces nothing. */
  offerFiles(files: File[]): Promise<string[]> {
    const folder = `/dropped/${++this.drops}`;
    const offer = async (file: File): Promise<string> => {
      const path = `${folder}/${nameOf(file.name)}`;
      this.store?.files.offer(path, new Uint8Array(await file.arrayBuffer()));
      return path;
    };
    return Promise.all(files.map(offer));
  }

  hear(samples: Int16Array): void {
    this.hearing?.(samples);
  }

  interrupt(): void {
    this.session?.vm.interrupt();
  }

  async evaluate(source: string): Promise<string> {
    const session = this.session as Session;
    this.pacer.rouse();
    this.startUp ??= session.startUp();
    await this.startUp;
    return session.print(source);
  }

  async readFile(path: string): Promise<Uint8Array> {
    const { files } = this.store as ImageStore;
    await files.prepare(path);
    const bytes = readWholeFile(files, path);
    return transfer(bytes, [bytes.buffer]);
  }

  async stop(): Promise<void> {
    this.isStopped = true;
    if (this.session) this.screen.vm = undefined;
    this.session?.vm.dispose();
    await this.settleFiles();
    this.store?.close();
  }

  private devices({ modules }: Settings): Omit<Platform, "core" | "files"> {
    const { page, pacer } = this;
    return {
      ...browserPlatform,
      startCompilerThread: threadStarter(new URL(modules["compiler-thread.js"])),
      libraryModule: (specifier) => compile(modules[nameOf(specifier)]),
      schedule: pacer.schedule,
      stdout: textOutput((text) => page.write("stdout", text)),
      stderr: textOutput((text) => page.write("stderr", text)),
      screen: this.screen,
      input: {
        listen: (listener) => this.listeners.push(listener),
        polledInVain: () => pacer.polledInVain(),
        dueEvent: () => pacer.dueEvent(),
      },
      clipboard: { read: async () => page.readClipboard(), write: (text) => page.writeClipboard(text) },
      sound: {
        play: (samples, rate) => page.play(transfer(samples, [samples.buffer]), rate),
        startRecording: (rate, listener) => {
          this.hearing = listener;
          return page.startRecording(rate);
        },
        stopRecording: () => page.stopRecording(),
      },
    };
  }

  private runInFront({ vm }: Session): void {
    const { page, screen } = this;
    screen.vm = vm;
    vm.core.setShortestRest(SHORTEST_REST_MICROSECONDS);
    // An image with a display has a debugger of its own, for every error but those of the page's evaluations.
    const reportError = vm.loop.onBreakpoint;
    vm.loop.onBreakpoint = () => (vm.loop.isInAsyncCall || displayBounds(vm).right === 0 ? reportError?.() : undefined);
    vm.loop.onError = (error) => vm.loop.ending ?? page.notice(describe(error));
    vm.warn = (text) => page.notice(text);
    vm.loop
      .runUntil(() => false)
      .catch(async (error) => {
        if (!screen.vm) return;
        screen.vm = undefined;
        await this.settleFiles();
        page.ended(error instanceof ImageQuit ? error.exitCode : describe(error));
      });
  }

  /** A failure has been told to the page already. */
  private async settleFiles(): Promise<void> {
    await Promise.allSettled([this.store?.files.flush(), this.noting]);
  }

  private filesChanged(committed: string[]): void {
    const { store } = this;
    if (!store) return;
    const imagePath = this.session?.vm.imagePath;
    if (imagePath !== undefined && committed.includes(imagePath)) {
      this.noting = store.noteSaved(imagePath).catch((error) => this.page.notice(describe(error)));
    }
    const hasSaved = committed.some((path) => !BOOKKEEPING.test(path) && store.files.status(path)?.isFolder === false);
    this.page.filesChanged({ isSettled: store.files.isSettled, hasSaved });
  }
}
