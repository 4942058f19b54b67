// The script of the worker that a VM runs in.

import { expose } from "comlink";
import { Machine } from "./machine/machine.js";

expose(new Machine());
