// What `takeCensus` leaves in memory, as 32-bit words. The host imports this file too, so it holds plain
// constants only.

export enum CensusField {
  WordBytes,
  IsSpur,
  HeapBytes,
  PointerObjects,
  BitsObjects,
  Contexts,
  V3Methods,
  SistaMethods,
  /** The address of the `UseField` words of each method that has a primitive. */
  Uses,
  UseCount,
  Count,
}

export enum UseField {
  Index = 0,
  IsInCore = 1,
  /** A text takes two words: its address and its size. */
  Module = 2,
  Name = 4,
  Count = 6,
}
