// The words that generated code and its exits keep in linear memory. They are put there when the code is installed.

export class Records {
  readonly words: number[] = [];

  constructor(private readonly start: number) {}

  /** Answers the address that they will have. */
  add(words: ArrayLike<number>): number {
    const address = this.start + this.words.length * 4;
    for (let index = 0; index < words.length; index++) this.words.push(words[index]);
    return address;
  }

  addBits({ buffer }: Float64Array | BigInt64Array): number {
    return this.add(new Uint32Array(buffer));
  }
}
