// Generated source as a tree, so that a failing program can be cut down one part at a time.

export class Phrase {
  constructor(
    public parts: (string | number | bigint | Phrase)[],
    /** What may stand in its place. */
    public simplest?: string,
  ) {}

  toString(): string {
    return this.parts.join("");
  }

  or(simplest: string) {
    return new Phrase([this], simplest);
  }

  /** Simplifies each part, outermost first, and keeps the change if the program still fails. */
  async shrink(stillFails: () => Promise<boolean>) {
    const { parts, simplest } = this;
    if (simplest !== undefined && String(this) !== simplest) {
      this.parts = [simplest];
      if (await stillFails()) return;
      this.parts = parts;
    }
    for (const part of parts) if (part instanceof Phrase) await part.shrink(stillFails);
  }
}

/** A template whose holes are phrases, or lists of them. */
export function st(texts: TemplateStringsArray, ...holes) {
  return new Phrase(texts.flatMap((text, index) => [text, holes[index] ?? ""].flat()));
}
