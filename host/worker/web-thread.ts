// The web worker behind `wasmtalk/worker`.

import { boot } from "../web.js";
import { serve } from "./thread.js";

const receive = serve(boot, (message) => globalThis.postMessage(message));
globalThis.onmessage = ({ data }) => receive(data);
