// Every family of primitives and every computing plugin enters the table here.

import { defineBalloon } from "../plugins/balloon/index";
import { defineBitBlt } from "../plugins/bitblt/index";
import { defineBmp } from "../plugins/bmp";
import { defineJpegReader } from "../plugins/jpeg/index";
import { defineScratch } from "../plugins/scratch/index";
import { defineAdpcm } from "../plugins/sound/adpcm";
import { defineFft } from "../plugins/sound/fft";
import { defineMixing } from "../plugins/sound/mixing";

export function definePrimitives(): void {
  defineBitBlt();
  defineBalloon();
  defineMixing();
  defineAdpcm();
  defineFft();
  defineScratch();
  defineBmp();
  defineJpegReader();
}
