// Every family of primitives and every computing plugin enters the table here.

import { defineBalloon } from "../plugins/balloon/index";
import { defineBitBlt } from "../plugins/bitblt/index";
import { defineBmp } from "../plugins/bmp";
import { defineJpegReader } from "../plugins/jpeg/index";
import { defineLargeIntegers } from "../plugins/large-integers/index";
import { definePackedBitmaps } from "../plugins/packed-bitmaps";
import { defineScratch } from "../plugins/scratch/index";
import { defineAdpcm } from "../plugins/sound/adpcm";
import { defineFft } from "../plugins/sound/fft";
import { defineMixing } from "../plugins/sound/mixing";
import { defineStrings } from "../plugins/strings";
import { defineImageSegments } from "../snapshot/segment-primitives";
import { defineBecome } from "./become";
import { defineBulkPrimitives } from "./bulk";
import { defineContexts } from "./contexts";
import { defineControl } from "./control";
import { defineFloatPrimitives } from "./floats";
import { defineIdentityPrimitives } from "./identity";
import { defineIndexingPrimitives } from "./indexing";
import { defineInstancePrimitives } from "./instances";
import { defineIntegerPrimitives } from "./integers";
import { defineMemory } from "./memory";
import { defineProcesses } from "./processes";

export function definePrimitives(): void {
  definePackedBitmaps();
  defineStrings();
  defineLargeIntegers();
  defineBulkPrimitives();
  defineFloatPrimitives();
  defineIdentityPrimitives();
  defineIndexingPrimitives();
  defineInstancePrimitives();
  defineIntegerPrimitives();
  defineControl();
  defineContexts();
  defineProcesses();
  defineBecome();
  defineMemory();
  defineImageSegments();
  defineBitBlt();
  defineBalloon();
  defineMixing();
  defineAdpcm();
  defineFft();
  defineScratch();
  defineBmp();
  defineJpegReader();
}
