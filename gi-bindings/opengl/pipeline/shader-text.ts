/** The built-in names that shader text uses, each without its `sf_`. */
export class BuiltInUses {
  /** For each name its constant indices, or `undefined` once it is used in any other way. */
  private readonly uses = new Map<string, Set<number> | undefined>();

  constructor(text: string) {
    for (const [, name, index] of text.matchAll(/\bsf_(\w+)(?:\s*\[\s*(\d+)\s*\])?/g)) {
      if (!this.uses.has(name)) this.uses.set(name, new Set());
      if (index === undefined) this.uses.set(name, undefined);
      else this.uses.get(name)?.add(Number(index));
    }
  }

  get names(): string[] {
    return [...this.uses.keys()];
  }

  has(name: string): boolean {
    return this.uses.has(name);
  }

  /** The elements that may be used, in order, of an array of this length. */
  elements(name: string, length: number): number[] {
    const indices = this.uses.get(name);
    return this.has(name) ? [...Array(length).keys()].filter((index) => indices?.has(index) ?? true) : [];
  }
}

/** Joins lines of shader text, leaving out those that a condition turned off. */
export function lines(...parts: (string | false | undefined | (string | false | undefined)[])[]): string {
  return parts.flat().filter(Boolean).join('\n');
}
