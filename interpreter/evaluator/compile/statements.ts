import type { Assignment, Expression, For, Name, Statement, Try, While } from '../../../lang/syntax.ts';
import { CONTINUE } from '../machine.ts';
import { action, Node } from '../node.ts';
import { raise, raiseAgain, tryExcept, tryFinally } from '../nodes/exceptions.ts';
import { writeElement } from '../nodes/indexing.ts';
import { forLoop, whileLoop } from '../nodes/loops.ts';
import { load, store } from '../nodes/variables.ts';
import { Operand } from '../operand.ts';
import { compileIf, compileTest } from './branches.ts';
import { compileElement, compileExpression, compileInto, constant } from './expressions.ts';
import { compileMember } from './members.ts';
import type { Scope } from './scope.ts';

export function compileStatements(scope: Scope, statements: readonly Statement[]): void {
  const mark = scope.emitter.inUse;
  for (const statement of statements) {
    compileStatement(scope, statement);
    scope.emitter.inUse = mark;
  }
}

function compileBlock(scope: Scope, statements: readonly Statement[]): Node[] {
  return scope.block(() => compileStatements(scope, statements));
}

function compileStatement(scope: Scope, statement: Statement): void {
  const { emitter, machine } = scope;
  switch (statement.kind) {
    case 'assign':
      compileAssignment(scope, statement);
      break;
    case 'evaluate':
      compileExpression(scope, statement.expression);
      break;
    case 'if':
      compileIf(scope, statement, compileStatements);
      break;
    case 'while':
      compileWhile(scope, statement);
      break;
    case 'for':
      compileFor(scope, statement);
      break;
    case 'try':
      emitter.emit(compileTry(scope, statement));
      break;
    case 'exit':
      compileInto(scope, statement.value, machine.result);
      emitter.emit(new Node('exit'));
      break;
    case 'raise': {
      const value = statement.value && compileExpression(scope, statement.value);
      const again = !value && scope.insideExcept;
      emitter.emit(again ? raiseAgain() : raise(value ?? constant('Raise was reached.'), scope.site(statement)));
      break;
    }
    case 'break':
      emitter.emit(new Node('break'));
      break;
    case 'continue':
      emitter.emit(action(() => CONTINUE));
      break;
  }
}

export function assignVariable(scope: Scope, name: Name, value: Expression): void {
  const { slot, onHeap, isLocal } = scope.binding(name);
  if (onHeap) scope.emitter.emit(store(slot, compileExpression(scope, value), scope.site(name)));
  else compileInto(scope, value, slot);
  if (isLocal) scope.markAssigned(slot);
}

function compileAssignment(scope: Scope, { target, value }: Assignment): void {
  if (target.kind === 'variable') {
    assignVariable(scope, target, value);
  } else if (target.kind === 'member') {
    compileMember(scope, target, undefined, value);
  } else {
    const compiled = compileElement(scope, target, value);
    scope.emitter.emit(writeElement(compiled.element, compiled.value));
  }
}

function compileWhile(scope: Scope, statement: While): void {
  const { emitter, machine } = scope;
  emitter.keepTemporaries();
  const { operands, condition } = compileTest(scope, statement.condition);
  const body = compileBlock(scope, statement.body);
  emitter.emit(whileLoop(machine, operands, condition, body));
}

function compileFor(scope: Scope, statement: For): void {
  const { emitter, machine } = scope;
  const { variable, downward } = statement;
  const site = scope.site(variable);
  const [from, to, step] = [statement.from, statement.to, statement.step].map((bound) => {
    if (bound === undefined) return constant(1);
    if (bound.kind === 'number') return compileExpression(scope, bound);
    const slot = emitter.temporary();
    compileInto(scope, bound, slot);
    return new Operand(slot);
  });
  const { slot, onHeap, isLocal } = scope.binding(variable);
  const counter = new Operand(onHeap ? emitter.temporary() : slot);
  emitter.keepTemporaries();
  let body = scope.block(() => {
    if (isLocal) scope.markAssigned(slot);
    compileStatements(scope, statement.body);
  });
  if (onHeap) {
    const readBack = load(new Operand(slot), counter.slot, site);
    body = [store(slot, counter, site), tryFinally(machine, body, [readBack])];
  }
  emitter.emit(forLoop(machine, { counter, from, to, step, downward, site }, body));
}

function compileTry(scope: Scope, statement: Try): Node {
  const { machine, insideExcept } = scope;
  let body = compileBlock(scope, statement.body);
  if (statement.except) {
    scope.insideExcept = true;
    body = [tryExcept(machine, body, compileBlock(scope, statement.except))];
    scope.insideExcept = insideExcept;
  }
  return statement.finally ? tryFinally(machine, body, compileBlock(scope, statement.finally)) : body[0];
}
