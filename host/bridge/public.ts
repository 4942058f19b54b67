// What the package exports beside `boot`, in Node and in a browser.

export type { FileStatus, FileSystem, OpenFile, OpenMode } from "../platform/files.js";
export { MemoryFiles } from "../platform/memory-files.js";
export type { Profile, ProfileRow } from "../profiler/profile.js";
export * from "../vm/public-errors.js";
export type { Smalltalk, SmalltalkValue } from "./api.js";
export type { BootOptions, CallOptions, NamedPrimitive, Output } from "./options.js";
