// The stack: a few pages of frames, each page the top of one process's chain of contexts.
//
// A frame is just its slots, and a callee's frame starts at the slot of its receiver, so the slots in
// use on a page are one array of oops. The rest of a frame lies at fixed distances from its address:
// where to return to, its context if anyone has asked for one, and its closure (or, where temporaries
// live in a home context, that context).

import { Op } from "../code/instructions";
import { codeAt } from "../code/records";
import { Register, STACK_PAGE_BYTES, STACK_PAGE_COUNT, STACK_START } from "../memory/layout";
import { NIL, Oop, objectAt } from "../memory/object";
import { SlotVisitor } from "../memory/roots";
import { Link } from "./frame-layout";

@unmanaged
export class Page {
  /** The context that the bottom frame returns to. */
  sender!: Oop;
  /** The lowest frame; 0 if the page is free. */
  bottom!: usize;
  /** The top frame and where it goes on, while another page runs. */
  frame!: usize;
  ip!: usize;
  nextFree!: Page | null;

  /** Each page starts a little further in, so that the frames of several processes do not share cache sets. */
  get start(): usize {
    const index = (changetype<usize>(this) - pages) / offsetof<Page>();
    return STACK_START + index * STACK_PAGE_BYTES + (index & 15) * 256;
  }
}

const pages = memory.data(STACK_PAGE_COUNT * offsetof<Page>(), 8);
let freePages: Page | null = null;
export let pagesEverUsed: u32 = 0;

/** Null while Root.ActiveContext stands for what runs. */
export let runningPage: Page | null = null;
/** The running frame and instruction. The interpreter writes them before it calls anything that may look. */
export let topFrame: usize = 0;
export let topIp: usize = 0;

export const RETURN_FROM_PAGE = memory.data<u32>([Op.ReturnFromPage]);
export const RETURN_TO_COMPILED = memory.data<u32>([Op.ReturnToCompiled]);
export const LEAVE = memory.data<u32>([Op.Leave]);

export function setTop(frame: usize, ip: usize): void {
  topFrame = frame;
  topIp = ip;
}

export function callerIp(frame: usize): usize {
  return load<u32>(frame, Link.CallerIp);
}

export function callerFrame(frame: usize): usize {
  return load<u32>(frame, Link.CallerFrame);
}

export function link(frame: usize, caller: usize, ip: usize): void {
  store<u32>(frame, ip, Link.CallerIp);
  store<u32>(frame, caller, Link.CallerFrame);
}

/** A frame with no caller on its page is its own caller, so that the stub at `ip` finds the result. */
export function openFrame(frame: usize, caller: usize, ip: usize): void {
  link(frame, caller, ip);
  store<u64>(frame, 0, Link.Context);
}

/** 0 if it has none. */
export function frameContext(frame: usize): Oop {
  return objectAt(load<u32>(frame, Link.Context));
}

export function setFrameContext(frame: usize, context: Oop): void {
  store<u32>(frame, context as u32, Link.Context);
}

export function frameClosure(frame: usize): Oop {
  return objectAt(load<u32>(frame, Link.Closure));
}

export function setFrameClosure(frame: usize, closure: Oop): void {
  store<u32>(frame, closure as u32, Link.Closure);
}

export function pageAt(index: u32): Page {
  return changetype<Page>(pages + index * offsetof<Page>());
}

export function pageOf(frame: usize): Page {
  return pageAt(((frame - STACK_START) as u32) / STACK_PAGE_BYTES);
}

export function topFrameOf(page: Page): usize {
  return page === runningPage ? topFrame : page.frame;
}

export function topIpOf(page: Page): usize {
  return page === runningPage ? topIp : page.ip;
}

/** The slots in use in a frame that is about to start, or has just finished the instruction before `ip`. */
export function depthAt(ip: usize): u32 {
  const code = codeAt(ip);
  return ip === code.start ? 1 + code.argumentCount + code.copiedCount : max<u32>(code.entryEndingAt(ip).depthAfter, 1);
}

export function hasFreePage(): bool {
  return freePages !== null || pagesEverUsed < (STACK_PAGE_COUNT as u32);
}

/** Needs a free page and none running. Answers the page's first frame, which is open but has no code yet. */
export function beginPage(sender: Oop): usize {
  const recycled = freePages;
  const page = recycled !== null ? recycled : pageAt(pagesEverUsed++);
  freePages = page.nextFree;
  const frame = page.start;
  page.sender = sender;
  page.bottom = frame;
  runningPage = page;
  store<u32>(Register.PageBase, frame & ~(STACK_PAGE_BYTES - 1));
  openFrame(frame, frame, RETURN_FROM_PAGE);
  topFrame = frame;
  return frame;
}

export function freePage(page: Page): void {
  if (page === runningPage) runningPage = null;
  page.bottom = 0;
  page.sender = NIL;
  page.nextFree = freePages;
  freePages = page;
}

export function leavePage(page: Page): void {
  page.frame = topFrame;
  page.ip = topIp;
  runningPage = null;
}

export function resumePage(page: Page): void {
  runningPage = page;
  store<u32>(Register.PageBase, page.frame & ~(STACK_PAGE_BYTES - 1));
  setTop(page.frame, page.ip);
}

const visitedSlot = memory.data(8, 8);

function visitLink(address: usize, visit: SlotVisitor): void {
  if (load<u32>(address) === 0) return;
  store<Oop>(visitedSlot, objectAt(load<u32>(address)));
  visit(visitedSlot);
  store<u32>(address, load<Oop>(visitedSlot) as u32);
}

/** Only at a safe point, with no compiled frames. */
export function visitStack(visit: SlotVisitor): void {
  for (let index: u32 = 0; index < pagesEverUsed; index++) {
    const page = pageAt(index);
    if (page.bottom === 0) continue;
    visit(changetype<usize>(page));
    const end = topFrameOf(page) + (depthAt(topIpOf(page)) << 3);
    for (let slot = page.bottom; slot < end; slot += 8) visit(slot);
    for (let frame = topFrameOf(page); ; frame = callerFrame(frame)) {
      visitLink(frame + Link.Context, visit);
      visitLink(frame + Link.Closure, visit);
      if (frame === page.bottom) break;
    }
  }
}
