// What `wasmtalk/worker` exports beside `boot`, in Node and in a browser.

export type { CallOptions, Profile, ProfileRow, SmalltalkValue } from "../bridge/public.js";
export * from "../vm/public-errors.js";
export { RemoteObject, type WorkerOptions, type WorkerSmalltalk } from "./client.js";
