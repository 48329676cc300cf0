import type { Span } from '../../lang/source.ts';
import type { Argument, Expression, Statement } from '../../lang/syntax.ts';
import { ScriptError } from '../errors.ts';
import type { Scope } from '../resolver/binding.ts';
import type { ResolvedModule } from '../resolver/resolve.ts';
import { fromReal } from '../values/convert.ts';
import { ScriptDate } from '../values/value.ts';
import { Cell, type Content } from './cell.ts';
import { builtinCall, memberUse, readName } from './forms/builtin-calls.ts';
import { comparison, condition, ifStatement, lazyForm, truthOf } from './forms/conditions.ts';
import { dynamicCode } from './forms/dynamic-code.ts';
import { readElement, writeElement } from './forms/elements.ts';
import { failure, raise, tryStatement } from './forms/exceptions.ts';
import { exit, loopJump } from './forms/jumps.ts';
import { forLoop, whileLoop } from './forms/loops.ts';
import { chain, negation } from './forms/operations.ts';
import { scriptCall, unknownCall } from './forms/script-calls.ts';
import { assignment, copy, protectOperands, withDefault } from './forms/variables.ts';
import type { Module } from './module.ts';
import { CONSTANT, type Form, keepsNothing, Node, type NodeParts } from './node.ts';
import type { Routine } from './routine.ts';

const BLOCK: Form = { link: (node, next, linker) => linker.linkAll(node.children, next), keeps: keepsNothing };

/** What the statement being built stands inside, within its function. */
interface Surroundings {
  /** How many `Finally` blocks an `Exit` from here passes, and how many of them lie outside the innermost loop. */
  finallys: number;
  finallysOutsideLoop: number;
  /** Inside `Except`: where the caught error is. */
  caught?: Cell;
}

/** Turns one routine's syntax into its tree, by handing each piece to its form. */
export class Builder {
  readonly module: Module;
  readonly resolved: ResolvedModule;
  readonly routine: Routine;
  scope: Scope;
  surroundings: Surroundings = { finallys: 0, finallysOutsideLoop: 0 };
  /** Where each local is in `routine.locals`, by its name in folded case. */
  readonly localPositions: Map<string, number>;

  constructor(module: Module, routine: Routine) {
    this.module = module;
    this.resolved = module.resolved;
    this.routine = routine;
    this.scope = routine.scope;
    this.localPositions = new Map([...routine.scope.locals.keys()].map((key, position) => [key, position]));
  }

  /** `parts` are the function, or each file's part of the module body. */
  root(parts: readonly Scope[]): Node {
    const { declaration } = this.scope;
    const children = this.routine.parameters.flatMap(({ name, default: value }) =>
      value ? withDefault(this, name, value) : [],
    );
    for (const part of parts) {
      this.scope = part;
      children.push(this.block(part.body));
    }
    const end = declaration?.end ?? 0;
    const ending = exit(this, { kind: 'exit', start: Math.max(0, end - 1), end });
    if (end > 0) ending.statement = ending.span;
    return this.node({ form: BLOCK, span: declaration?.name ?? ending.span, children: [...children, ending] });
  }

  block(statements: readonly Statement[], inside?: Partial<Surroundings>): Node {
    const outer = this.surroundings;
    this.surroundings = { ...outer, ...inside };
    const children = statements.flatMap((statement) => {
      const node = this.statement(statement);
      if (node) node.statement = statement;
      return node ?? [];
    });
    this.surroundings = outer;
    return this.node({ form: BLOCK, span: children[0]?.span ?? { start: 0, end: 0 }, children });
  }

  /** With a `target`, the expression's root leaves its value there. */
  expression(syntax: Expression, target?: Cell): Node {
    switch (syntax.kind) {
      case 'number':
        return this.constant(
          syntax,
          syntax.exact === undefined ? fromReal(syntax.value) : BigInt(syntax.exact),
          target,
        );
      case 'string':
        return this.constant(syntax, syntax.value, target);
      case 'date':
        return this.constant(syntax, new ScriptDate(syntax.value), target);
      case 'variable':
        return readName(this, syntax, target);
      case 'unary':
        return syntax.operator === '-'
          ? negation(this, syntax, target)
          : truthOf(this, condition(this, syntax), target);
      case 'chain':
        return chain(this, syntax, target);
      case 'comparison':
        return comparison(this, syntax, target);
      case 'index':
        return readElement(this, syntax, target);
      case 'member':
        return memberUse(this, syntax, target);
      case 'broken':
        return failure(this, syntax, () => new ScriptError('syntax', 'This text has a syntax error.'));
      case 'call': {
        const callee = this.resolved.callee(syntax.name.text);
        if (callee.kind === 'unknown') return unknownCall(this, syntax);
        if (callee.kind === 'function') return scriptCall(this, syntax, target);
        if (callee.kind === 'lazy') return lazyForm(this, syntax, callee.builtin, target);
        const builtin = callee.kind === 'dynamic' ? dynamicCode(this, callee.builtin) : callee.builtin;
        return builtinCall(this, syntax, builtin, target);
      }
    }
  }

  /** Like `expression`, for one that may be left out and is then `Nothing`. */
  optional(syntax: Argument | undefined, around: Span, target?: Cell): Node {
    return syntax ? this.expression(syntax, target) : this.constant(around, null, target);
  }

  /** Operands that are worked out from left to right. */
  operands(syntax: readonly Expression[]): Node[] {
    return protectOperands(
      this,
      syntax.map((operand) => this.expression(operand)),
    );
  }

  constant(span: Span, content: Content, target?: Cell): Node {
    const leaf = this.node({ kind: 'leaf', form: CONSTANT, span, value: new Cell(content) });
    return target ? copy(this, leaf, target) : leaf;
  }

  node(parts: NodeParts): Node {
    return new Node(this.scope.source, parts);
  }

  /** A cell for a node's own value. */
  cell(): Cell {
    const cell = new Cell();
    this.routine.nodeCells.push(cell);
    return cell;
  }

  private statement(syntax: Statement): Node | undefined {
    switch (syntax.kind) {
      case 'assign': {
        const { target, value } = syntax;
        if (target.kind === 'variable') return assignment(this, target, value);
        return target.kind === 'index' ? writeElement(this, target, value) : memberUse(this, target, undefined, value);
      }
      case 'evaluate':
        return this.expression(syntax.expression);
      case 'if':
        return ifStatement(this, syntax);
      case 'while':
        return whileLoop(this, syntax);
      case 'for':
        return forLoop(this, syntax);
      case 'try':
        return tryStatement(this, syntax);
      case 'raise':
        return raise(this, syntax);
      case 'exit':
        return exit(this, syntax);
      case 'break':
      case 'continue':
        return loopJump(this, syntax);
      case 'broken':
        return this.expression(syntax);
      case 'var':
        return undefined;
    }
  }
}
