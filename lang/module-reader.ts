import { BlockStack, type OpenBlock } from './blocks.ts';
import type { Diagnostic } from './diagnostic.ts';
import { unclosedString } from './explain.ts';
import { spellingOf } from './keywords.ts';
import { type Piece, PieceReader } from './pieces.ts';
import { foldCase, locate, type Span } from './source.ts';
import type * as Tree from './syntax.ts';
import { LimitProblem, SyntaxProblem, type Token } from './token.ts';
import { itemsOf, matchExpression, matchPiece, nameOf, spanOf, variableOf } from './tree-builder.ts';

const MOST_ERRORS = 500;

/** Stands in for an expression that could not be read, so that the rest of the file can still be checked. */
function unreadable({ end }: Span): Tree.Expression {
  return { kind: 'number', value: 0, start: end, end };
}

/** Reads a file piece by piece into a program. A LimitProblem passes through to the caller. */
export class ModuleReader {
  private readonly program: Tree.Program;
  private readonly pieces: PieceReader;
  private readonly blocks: BlockStack;
  private readonly functionsByKey = new Map<string, Tree.Name>();
  private errors = 0;

  constructor(program: Tree.Program, limits: Tree.ParseLimits) {
    this.program = program;
    this.pieces = new PieceReader(program.source.text, limits);
    this.blocks = new BlockStack(program.source, limits.nesting, (problem) => this.report(problem));
  }

  readModule(): void {
    for (;;) {
      const piece = this.pieces.read('statement');
      if (piece.tokens.length > 0) this.take(piece);
      else if (piece.problem) this.report(piece.problem);
      else break;
      if (this.errors >= MOST_ERRORS) {
        const message = `Reading stopped here, after ${this.errors} syntax errors.`;
        this.report(new SyntaxProblem(piece.tokens[0] ?? piece.problem?.span, message, 'too-many-errors'));
        return;
      }
    }
    const { length } = this.program.source.text;
    const errorsBefore = this.errors;
    this.blocks.abandon(this.blocks.isInside('function') ? 1 : 0, { start: length, end: length });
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
      this.report(piece.problem ?? new SyntaxProblem({ start: 0, end: 0 }, 'The expression is empty.'));
      return;
    }
    const value = this.attempt(piece, () => matchExpression(piece.tokens));
    if (value === undefined) return;
    this.program.body.push({ kind: 'exit', value, ...spanOf(piece.tokens) });
    const more = this.pieces.read('expression');
    const extra = more.tokens[0] ?? more.problem?.span;
    if (extra) this.report(new SyntaxProblem(extra, 'Only one expression can stand here.'));
  }

  report({ span, code, message }: SyntaxProblem, severity: Diagnostic['severity'] = 'error'): void {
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
        const loop = this.match<Tree.For>('ForHead', piece) ?? salvageFor(tokens);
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

  private attempt<T>(piece: Piece, match: () => T): T | undefined {
    let { problem } = piece;
    try {
      if (problem === undefined) return match();
    } catch (thrown) {
      if (!(thrown instanceof SyntaxProblem) || thrown instanceof LimitProblem) throw thrown;
      problem = thrown;
    }
    const { suspectString } = this.pieces;
    const endsWell = suspectString && /[,;)+\r\n]/.test(this.program.source.text[suspectString.end] ?? ';');
    if (suspectString && (!endsWell || problem.code === 'unclosed-string')) {
      // With its quote missing, every later string would be read inside out.
      problem = unclosedString(suspectString);
      this.pieces.skipLineAt(suspectString.start);
    }
    this.report(problem);
    return undefined;
  }

  private match<T>(rule: string, piece: Piece): T | undefined {
    return this.attempt(piece, () => matchPiece<T>(rule, piece.tokens));
  }

  private branch(rule: string, piece: Piece): Tree.Branch {
    return { condition: this.match<Tree.Expression>(rule, piece) ?? unreadable(piece.tokens[0]), body: [] };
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
    if (first.kind === '...' && !piece.problem) {
      this.report(new SyntaxProblem(first, '... marks code that was left out, and does nothing.', 'gap'), 'warning');
      return;
    }
    const matched = this.match<Tree.Statement>('Simple', piece);
    const statement = matched ?? salvageStatement(tokens);
    if (matched && piece.runsOn) {
      const { end } = matched;
      this.report(new SyntaxProblem({ start: end, end }, 'A ; is missing after this statement.', 'missing-semicolon'));
    }
    if ((matched?.kind === 'break' || matched?.kind === 'continue') && !this.blocks.isInside('while', 'for')) {
      this.report(new SyntaxProblem(first, `${spellingOf(matched.kind)} can stand only inside While or For.`));
    } else if (matched?.kind === 'raise' && !matched.value && !this.blocks.isInside('except')) {
      this.report(
        new SyntaxProblem(first, 'Raise needs a value, except after Except, where it raises the error again.'),
      );
    } else if (statement) this.add(statement);
  }

  private openFunction(piece: Piece): void {
    const { tokens } = piece;
    this.blocks.abandon(0, tokens[0]);
    const parameters = this.match<Tree.Parameter[]>('FunctionHead', piece) ?? salvageParameters(tokens);
    const name = nameOf(tokens[1] ?? tokens[0]);
    const declaration: Tree.FunctionDeclaration = { name, parameters, body: [], ...spanOf(tokens) };
    this.blocks.open(tokens[0], declaration, declaration.body);
    const parametersByKey = new Map<string, Tree.Name>();
    for (const parameter of parameters) this.declare('parameter', parameter.name, parametersByKey);
    if (tokens[1]?.kind === 'n') this.declare('function', name, this.functionsByKey);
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
    if (block.part === 'else' || block.part === 'finally' || (block.part === 'except' && word.kind === 'except')) {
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
      this.report(new SyntaxProblem(word, `Except or Finally is missing for the ${this.blocks.describe(block)}.`));
    }
    this.blocks.close(word);
  }
}

// What a broken piece declares is kept, so that `check` does not call those names unknown.

function salvageStatement(tokens: Token[]): Tree.Statement | undefined {
  const span = spanOf(tokens);
  if (tokens[0].kind === 'var') return { kind: 'var', names: tokens.filter(isName).map(nameOf), ...span };
  if (!isName(tokens[0]) || (tokens[1]?.kind !== ':=' && tokens[1]?.kind !== '=')) return undefined;
  return { kind: 'assign', target: variableOf(tokens[0]), value: unreadable(span), ...span };
}

function salvageFor(tokens: Token[]): Tree.For {
  const span = spanOf(tokens);
  const variable = variableOf(tokens.find(isName) ?? tokens[0]);
  return { kind: 'for', variable, from: unreadable(span), to: unreadable(span), downward: false, body: [], ...span };
}

function salvageParameters(tokens: Token[]): Tree.Parameter[] {
  const names = itemsOf(tokens[2] ?? tokens[0]).flatMap((item) => item.find(isName) ?? []);
  return names.map((name) => ({ name: nameOf(name), byRef: false }));
}

function isName({ kind }: Token): boolean {
  return kind === 'n';
}
