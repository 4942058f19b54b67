// Every family of primitives and every computing plugin enters the table here.

import { defineBalloon } from "../plugins/balloon/index";
import { defineBitBlt } from "../plugins/bitblt/index";
import { defineBmp } from "../plugins/bmp";
import { defineJpegReader } from "../plugins/jpeg/index";
import { defineScratch } from "../plugins/scratch/index";
import { defineAdpcm } from "../plugins/sound/adpcm";
import { defineFft } from "../plugins/sound/fft";
import { defineMixing } from "../plugins/sound/mixing";
import { defineContexts } from "./contexts";
import { defineControl } from "./control";
import { defineBecome } from "./become";
import { defineMemory } from "./memory";
import { defineProcesses } from "./processes";

export function definePrimitives(): void {
  defineControl();
  defineContexts();
  defineProcesses();
  defineBecome();
  defineMemory();
  defineBitBlt();
  defineBalloon();
  defineMixing();
  defineAdpcm();
  defineFft();
  defineScratch();
  defineBmp();
  defineJpegReader();
}
