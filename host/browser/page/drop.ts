// Files dragged onto the canvas.

import { Drag, EventType } from "../../platform/platform.js";
import { type Devices, modifiersOf } from "./devices.js";

const STAGES = { dragenter: Drag.Enter, dragover: Drag.Move, dragleave: Drag.Leave, drop: Drag.Drop };

/** `offer` puts the files among the image's, and answers their paths. */
export function listenToDrops(devices: Devices, offer: (files: File[]) => Promise<string[]>): void {
  for (const [type, drag] of Object.entries(STAGES) as [keyof typeof STAGES, Drag][]) {
    devices.on(devices.canvas, type, async (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      const place = { ...devices.pointOf(event), modifiers: modifiersOf(event) };
      const paths = drag === Drag.Drop ? await offer([...event.dataTransfer.files]) : [];
      devices.updateMouse(place);
      devices.send({ type: EventType.Drop, drag, ...place, paths });
    });
  }
}
