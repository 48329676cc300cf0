import { BlockStack, endsWithText, mayFollow, type OpenBlock } from './blocks.ts';
import type { Diagnostic } from './diagnostic.ts';
import { unclosedString } from './explain-token.ts';
import { spellingOf } from './keywords.ts';
import { SPELLING as S } from './lexicon.generated.ts';
import { matchPiece } from './long-pieces.ts';
import { type Piece, PieceReader } from './pieces.ts';
import { broken, salvageFor, salvageParameters, salvageStatement } from './salvage.ts';
import type { ScanOptions } from './scanner.ts';
import { foldCase, locate } from './source.ts';
import type * as Tree from './syntax.ts';
import { isName, LimitProblem, SyntaxProblem, spanOf, type Token } from './token.ts';
import { nameOf } from './tree-builder.ts';

const MOST_ERRORS = 500;
const FOLLOWS_STRING = [S.comma, S.semicolon, S.close, '+', '\r', '\n', undefined];

/** Reads a file piece by piece into a program. A LimitProblem passes through to the caller. */
export class ModuleReader {
  private readonly program: Tree.Program;
  private readonly text: string;
  private readonly pieces: PieceReader;
  private readonly blocks: BlockStack;
  private readonly functionsByKey = new Map<string, Tree.Name>();
  private errors = 0;

  constructor(program: Tree.Program, limits: Tree.ParseLimits, options?: ScanOptions) {
    this.program = program;
    this.text = program.source.text;
    this.pieces = new PieceReader(this.text, limits, options);
    for (const { name } of program.functions) this.functionsByKey.set(foldCase(name.text), name);
    this.blocks = new BlockStack(program.source, limits.nesting, (problem) => this.report(problem));
  }

  /** `stopsAt` is asked before each statement and function that is in no block. */
  readModule(stopsAt?: (first: Token) => boolean): void {
    for (;;) {
      if (this.blocks.innermost === undefined && stopsAt?.(this.pieces.peek())) return;
      const piece = this.pieces.read('statement');
      if (piece.tokens.length === 0) break;
      this.take(piece);
      if (this.errors >= MOST_ERRORS) {
        const message = `Reading stopped here, after ${this.errors} syntax errors.`;
        this.report(new SyntaxProblem(piece.tokens[0], message, 'too-many-errors'));
        return;
      }
    }
    const { length } = this.text;
    const errorsBefore = this.errors;
    const { outermost } = this.blocks;
    this.blocks.abandon(outermost && endsWithText(outermost) ? 1 : 0, { start: length, end: length });
    const open = this.blocks.innermost;
    if (open === undefined) return;
    open.node.end = length;
    if (this.errors > errorsBefore) return;
    const message = `${this.blocks.missingEnd(open).message} The end of the file closes it.`;
    this.report(new SyntaxProblem(open.opener, message, 'unclosed-function'), 'warning');
  }

  readExpression(): void {
    const piece = this.pieces.read('expression');
    if (piece.tokens.length === 0) {
      this.report(new SyntaxProblem({ start: 0, end: 0 }, 'The expression is empty.'));
      return;
    }
    const value = this.match<Tree.Expression>('Expression', piece);
    if (value === undefined) return;
    this.program.body.push({ kind: 'exit', value, ...spanOf(piece.tokens) });
    const [extra] = this.pieces.read('expression').tokens;
    if (extra) this.report(new SyntaxProblem(extra, 'Only one expression can stand here.'));
  }

  private report({ span, code, message }: SyntaxProblem, severity: Diagnostic['severity'] = 'error'): void {
    if (severity === 'error') this.errors++;
    this.program.diagnostics.push({ severity, code, message, place: locate(this.program.source, span) });
  }

  private take(piece: Piece): void {
    const { tokens } = piece;
    const [first] = tokens;
    switch (first.kind) {
      case 'if': {
        const branch = this.branch('IfHead', piece);
        this.open(first, { kind: 'if', branches: [branch], ...spanOf(tokens) }, branch.body);
        break;
      }
      case 'while': {
        const branch = this.branch('WhileHead', piece);
        this.open(first, { kind: 'while', ...branch, ...spanOf(tokens) }, branch.body);
        break;
      }
      case 'for': {
        const loop = this.match<Tree.For>('ForHead', piece) ?? salvageFor(this.text, tokens);
        this.open(first, loop, loop.body);
        break;
      }
      case 'try': {
        const body: Tree.Statement[] = [];
        this.open(first, { kind: 'try', body, ...spanOf(tokens) }, body);
        break;
      }
      case 'function':
        this.openFunction(piece);
        break;
      case 'elseif':
        this.beginPart(first, this.branch('ElseIfHead', piece));
        break;
      case 'else':
      case 'except':
      case 'finally':
        this.beginPart(first);
        break;
      case 'endif':
      case 'enddo':
      case 'endtry':
      case 'endfunction':
        this.close(first);
        break;
      default:
        this.simple(piece);
    }
  }

  private match<T>(rule: string, piece: Piece): T | undefined {
    let { problem } = piece;
    try {
      if (problem === undefined) return matchPiece<T>(this.text, rule, piece.tokens);
    } catch (thrown) {
      if (!(thrown instanceof SyntaxProblem) || thrown instanceof LimitProblem) throw thrown;
      problem = thrown;
    }
    const { suspectString } = this.pieces;
    const endsWell = suspectString && FOLLOWS_STRING.includes(this.text[suspectString.end]);
    if (suspectString && (!endsWell || problem.code === 'unclosed-string')) {
      // With its quote missing, every later string would be read inside out.
      problem = unclosedString(suspectString);
      this.pieces.cutShort(suspectString);
      piece.tokens.length = Math.max(1, piece.tokens.indexOf(suspectString));
    }
    this.report(problem);
    return undefined;
  }

  private branch(rule: string, piece: Piece): Tree.Branch {
    return { condition: this.match<Tree.Expression>(rule, piece) ?? broken(this.text, piece.tokens), body: [] };
  }

  private add(statement: Tree.Statement): void {
    (this.blocks.innermost ?? this.program).body.push(statement);
  }

  private open(opener: Token, node: Tree.If | Tree.While | Tree.For | Tree.Try, body: Tree.Statement[]): void {
    this.add(node);
    this.blocks.open(opener, node, body);
  }

  private simple(piece: Piece): void {
    const { tokens } = piece;
    const [first] = tokens;
    if (first.kind === 'gap' && !piece.problem) {
      this.report(
        new SyntaxProblem(first, `${S.gap} marks code that was left out, and does nothing.`, 'gap'),
        'warning',
      );
      return;
    }
    const matched = this.match<Tree.Statement>('Simple', piece);
    if (matched && piece.runsOn) {
      const { end } = matched;
      this.report(
        new SyntaxProblem(
          { start: end, end },
          `A ${S.semicolon} is missing after this statement.`,
          'missing-semicolon',
        ),
      );
    }
    const misplaced = matched && this.misplacement(matched);
    if (misplaced) this.report(new SyntaxProblem(first, misplaced));
    this.add(matched && !misplaced ? matched : salvageStatement(this.text, tokens));
  }

  private misplacement(statement: Tree.Statement): string | undefined {
    const { kind } = statement;
    if ((kind === 'break' || kind === 'continue') && !this.blocks.isInside('while', 'for')) {
      return `${S[kind]} can stand only inside ${S.while} or ${S.for}.`;
    }
    if (kind === 'raise' && !statement.value && !this.blocks.isInside('except')) {
      return `${S.raise} needs a value, except after ${S.except}, where it raises the error again.`;
    }
    return undefined;
  }

  private openFunction(piece: Piece): void {
    const { tokens } = piece;
    this.blocks.abandon(0, tokens[0]);
    const parameters = this.match<Tree.Parameter[]>('FunctionHead', piece) ?? salvageParameters(this.text, tokens);
    const name = nameOf(tokens[1] ?? tokens[0]);
    const declaration: Tree.FunctionDeclaration = { name, parameters, body: [], ...spanOf(tokens) };
    this.blocks.open(tokens[0], declaration, declaration.body);
    const parametersByKey = new Map<string, Tree.Name>();
    for (const parameter of parameters) this.declare('parameter', parameter.name, parametersByKey);
    if (isName(tokens[1])) this.declare('function', name, this.functionsByKey);
    this.program.functions.push(declaration);
  }

  private declare(what: string, name: Tree.Name, declared: Map<string, Tree.Name>): void {
    const earlier = declared.get(foldCase(name.text));
    if (earlier === undefined) declared.set(foldCase(name.text), name);
    else if (this.errors < MOST_ERRORS) {
      const message = `The ${what} ${name.text} is already declared on line ${locate(this.program.source, earlier).line}.`;
      this.report(new SyntaxProblem(name, message, `duplicate-${what}`));
    }
  }

  private beginPart(word: Token, branch?: Tree.Branch): void {
    const block = this.blocks.ownerOf(word);
    if (block === undefined) return;
    const body = branch?.body ?? [];
    if (!mayFollow(block, word)) {
      const message = `${spellingOf(word.kind)} cannot follow the ${spellingOf(block.part)} of the ${this.blocks.describe(block)}.`;
      this.report(new SyntaxProblem(word, message, 'stray-end'));
      return;
    }
    if (branch) (block.node as Tree.If).branches.push(branch);
    else Object.assign(block.node, { [word.kind === 'else' ? 'otherwise' : word.kind]: body });
    block.body = body;
    block.part = word.kind;
  }

  private close(word: Token): void {
    const block: OpenBlock | undefined = this.blocks.ownerOf(word);
    if (block === undefined) return;
    if (block.part === 'try') {
      this.report(
        new SyntaxProblem(word, `${S.except} or ${S.finally} is missing for the ${this.blocks.describe(block)}.`),
      );
    }
    this.blocks.close(word);
  }
}
