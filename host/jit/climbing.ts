// From a hot method or block up the stack to the caller that is worth compiling, with the hot one inlined.

import { CodeKind, Op, SendWord } from "../../assembly/code/instructions.js";
import { Link } from "../../assembly/execution/frame-layout.js";
import { CODE_START } from "../../assembly/memory/layout.js";
import { BLOCK_WEIGHT, USUAL_WEIGHT } from "./build/inlining.js";
import type { CoreView } from "./core-view.js";
import type { Place, Places } from "./places.js";

const HIGHEST_CLIMB = 5;
/** A place needs this many passes for its feedback to be worth compiling. */
const LEAST_PASSES = 100;
/** A caller is passed over if it makes less than this share of the calls. */
const LEAST_SHARE = 0.2;

export function climb(view: CoreView, places: Places, hot: Place, hotFrame: number): Place {
  let best = hot;
  let { listing } = hot;
  let frame = hotFrame;
  let weight = 0;
  let blocks = 0;
  for (let height = 0; height < HIGHEST_CLIMB && hot.counter.op === Op.Enter; height++) {
    const send = view.word(frame + Link.CallerIp) - SendWord.Size;
    if (send < CODE_START || listing.enter === undefined) break;
    weight += listing.weight();
    if (view.kindOf(listing.code) !== CodeKind.Method) blocks++;
    const share = view.word(send + SendWord.Count) / view.passes(listing.enter.ip);
    if (weight > (blocks > 0 ? BLOCK_WEIGHT : USUAL_WEIGHT) || (blocks === 0 && share < LEAST_SHARE)) break;
    frame = view.word(frame + Link.CallerFrame);
    listing = places.listing(view.core.codeAt(send));
    // The innermost loop around the send stands in for a caller that is seldom entered.
    const loop = [...listing.loops].findLast(([head, { end }]) => head <= send && send < end)?.[1];
    const counter = [listing.enter, loop && listing.at(loop.counter)].find(
      (each) => each && view.passes(each.ip) >= LEAST_PASSES,
    );
    if (counter === undefined || !places.mayCompile({ listing, counter })) break;
    best = { listing, counter };
    if (counter.op === Op.Loop) break;
  }
  return best;
}
