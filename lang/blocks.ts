import { spellingOf } from './keywords.ts';
import { BLOCKS, SPELLING } from './lexicon.generated.ts';
import { foldCase, locate, type Source, type Span } from './source.ts';
import type { For, FunctionDeclaration, If, Statement, Try, While } from './syntax.ts';
import { type Kind, SyntaxProblem, type Token, tooDeep } from './token.ts';

export interface OpenBlock {
  opener: Token;
  node: If | While | For | Try | FunctionDeclaration;
  /** Where statements go now. */
  body: Statement[];
  /** The word that began that part, such as `else`. */
  part: Kind;
  /** An inner block that, by its indentation, took this block's end. */
  thief?: OpenBlock;
}

type Form = (typeof BLOCKS)[number];

const ROLES = new Map(
  BLOCKS.flatMap(({ parts, end }) => [
    ...parts.map(({ word }, index) => [word, index === 0 ? 'opens' : 'continues'] as const),
    [end, 'closes'] as const,
  ]),
);

/** The kind of block that a word opens. */
function formOf({ kind }: Token): Form {
  return BLOCKS.find(({ parts }) => parts[0].word === kind) as Form;
}

/** What a token does to the blocks around it, if anything. */
export function blockRole({ kind }: Token): 'opens' | 'continues' | 'closes' | undefined {
  return ROLES.get(kind);
}

/** Whether the grammar lets this part of the block come after the one that is open. */
export function mayFollow({ opener, part }: OpenBlock, word: Token): boolean {
  const { parts } = formOf(opener);
  const [open, next] = [part, word.kind].map((kind) => parts.findIndex((each) => each.word === kind));
  return next > open || (next === open && parts[next].repeats);
}

export function endsWithText({ opener }: OpenBlock): boolean {
  return formOf(opener).endsWithText;
}

/** The blocks that are open. It pairs their ends with their starts, and recovers where one is missing. */
export class BlockStack {
  private readonly source: Source;
  private readonly nesting: number;
  private readonly report: (problem: SyntaxProblem) => void;
  private readonly blocks: OpenBlock[] = [];

  constructor(source: Source, nesting: number, report: (problem: SyntaxProblem) => void) {
    this.source = source;
    this.nesting = nesting;
    this.report = report;
  }

  get innermost(): OpenBlock | undefined {
    return this.blocks.at(-1);
  }

  get outermost(): OpenBlock | undefined {
    return this.blocks[0];
  }

  isInside(...parts: Kind[]): boolean {
    return this.blocks.some(({ part }) => parts.includes(part));
  }

  open(opener: Token, node: OpenBlock['node'], body: Statement[]): void {
    if (this.blocks.length >= this.nesting) throw tooDeep(opener, this.nesting);
    this.blocks.push({ opener, node, body, part: opener.kind });
  }

  /** Finds the block that a word such as `Else` belongs to, and closes any that were left open inside it. */
  ownerOf(word: Token): OpenBlock | undefined {
    const forms = BLOCKS.filter(({ parts, end }) => end === word.kind || parts.some((part) => part.word === word.kind));
    const start = forms.map(({ parts }) => spellingOf(parts[0].word)).join(' or ');
    const index = this.blocks.findLastIndex(({ opener }) => forms.includes(formOf(opener)));
    if (index >= 0) {
      this.abandon(index + 1, word);
      return this.blocks[index];
    }
    const inner = this.innermost;
    if (inner && inner.part !== 'function' && word.kind === forms[0].end && this.linesUp(word, inner.opener)) {
      const message = `${this.describe(inner)} ends with ${this.endOf(inner)}, not ${spellingOf(word.kind)}.`;
      this.report(new SyntaxProblem(word, `The ${message}`, 'missing-end'));
      this.pop(word);
    } else this.report(new SyntaxProblem(word, `This ${spellingOf(word.kind)} has no ${start}.`, 'stray-end'));
    return undefined;
  }

  /** Ends the innermost block. */
  close(word: Token): void {
    const block = this.pop(word);
    const outer = this.innermost;
    if (outer === undefined || formOf(outer.opener).end !== word.kind) return;
    if (this.linesUp(word, outer.opener) && !this.linesUp(word, block.opener)) outer.thief ??= block.thief ?? block;
  }

  /** Closes all but the outermost `keep` blocks, each with an error. */
  abandon(keep: number, at: Span): void {
    while (this.blocks.length > keep) {
      const block = this.pop({ start: at.start, end: at.start });
      this.report(this.missingEnd(block.thief ?? block));
    }
  }

  missingEnd(block: OpenBlock): SyntaxProblem {
    const { if: If, else: Else, elseif: ElseIf } = SPELLING;
    const advice = this.hasElseIfInTwoWords(block)
      ? ` ${Else} ${If} opens a second ${If}, which ${ElseIf} does not.`
      : '';
    const message = `${this.endOf(block)} is missing for the ${this.describe(block)}.${advice}`;
    return new SyntaxProblem(block.opener, message, 'missing-end');
  }

  describe({ opener, node }: OpenBlock): string {
    const what = 'name' in node ? `function ${node.name.text}` : spellingOf(opener.kind);
    return `${what} on line ${locate(this.source, opener).line}`;
  }

  private hasElseIfInTwoWords({ part, body: [first] }: OpenBlock): boolean {
    if (part !== 'else' || first?.kind !== 'if') return false;
    const before = foldCase(`${SPELLING.else} `);
    return foldCase(this.source.text.slice(first.start - before.length, first.start)) === before;
  }

  private endOf({ opener }: OpenBlock): string {
    return spellingOf(formOf(opener).end);
  }

  private pop(at: Span): OpenBlock {
    const block = this.blocks.pop() as OpenBlock;
    block.node.end = at.end;
    return block;
  }

  private linesUp(first: Token, second: Token): boolean {
    if (!first.firstOnLine || !second.firstOnLine) return false;
    return locate(this.source, first).column === locate(this.source, second).column;
  }
}
