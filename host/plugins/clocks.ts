// The clocks and the time zone. Those that images time their delays with read the platform's steady clock, as the
// core's timers do. Those that only tell the date follow the wall clock.

import { EPOCH_SECONDS, type Platform } from "../platform/platform.js";
import { asLeaf, type Plugin, type PrimitiveCall } from "../vm/plugin.js";
import type { Vm } from "../vm/vm.js";

const MILLISECOND_CLOCK_MASK = 0x1fffffff;

/** The seconds that local time is ahead of UTC, at a moment given in milliseconds since 1970. */
export function zoneOffsetAt(milliseconds: number): number {
  return -new Date(milliseconds).getTimezoneOffset() * 60;
}

/** From milliseconds since 1970 in UTC to local seconds since 1901, which files and the classic clock count in. */
export function localSeconds(milliseconds: number): number {
  return Math.floor(milliseconds / 1000) + EPOCH_SECONDS + zoneOffsetAt(milliseconds);
}

export function millisecondClock(platform: Platform): number {
  return Math.floor(platform.now() / 1000) & MILLISECOND_CLOCK_MASK;
}

export function clockPlugin({ heap, platform, hasClosures }: Vm): Plugin {
  const wallMicroseconds = (): number => Math.floor(platform.now()) + (platform.wallClockShift?.() ?? 0);
  const posixMicroseconds = (): number => wallMicroseconds() - EPOCH_SECONDS * 1e6;
  const zoneOffset = (): number => zoneOffsetAt(posixMicroseconds() / 1000);
  const utcMicroseconds = asLeaf(() => heap.integer(Math.floor(platform.now())));
  const localMicroseconds = asLeaf(() => heap.integer(Math.floor(platform.now()) + zoneOffset() * 1e6));
  const withOffset = (call: PrimitiveCall, microseconds: number) => {
    const values = [heap.integer(microseconds), heap.integer(zoneOffset())];
    if (call.argumentCount === 0) return heap.newArray(values);
    call.checkWritable(call.object(0, 2));
    return heap.filled(call.object(0, 2), values);
  };
  const microsecondClocks: Plugin["numbered"] = {
    240: utcMicroseconds,
    241: localMicroseconds,
    // Asks the VM to look at the time zone again, which it does at every reading.
    243: () => {},
    244: (call) => withOffset(call, wallMicroseconds()),
    245: utcMicroseconds,
    246: localMicroseconds,
  };
  return {
    name: "",
    numbered: {
      135: asLeaf(() => heap.integer(millisecondClock(platform))),
      137: () => heap.integer(localSeconds(posixMicroseconds() / 1000)),
      // Before closures these numbers belonged to serial ports and strings.
      ...(hasClosures ? microsecondClocks : {}),
    },
    primitives: {
      primitiveUtcWithOffset: (call) => withOffset(call, posixMicroseconds()),
      primitiveHighResClock: utcMicroseconds,
      primitiveMillisecondClockMask: () => heap.integer(MILLISECOND_CLOCK_MASK),
    },
  };
}
