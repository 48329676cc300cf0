import type { Statement } from '../../../lang/syntax.ts';
import type { FunctionScope, Scope as Names } from '../../resolver/binding.ts';
import { link } from '../node.ts';
import { moveToHeap, whenUnassigned } from '../nodes/variables.ts';
import type { Routine } from '../routine.ts';
import { compileIf } from './branches.ts';
import { compileInto } from './expressions.ts';
import type { Module } from './module.ts';
import { Scope } from './scope.ts';
import { assignVariable, compileStatements } from './statements.ts';

export function compileFunction(module: Module, routine: Routine, names: FunctionScope): void {
  const { declaration } = names;
  const scope = new Scope(module, routine, names);
  const { emitter, machine } = scope;
  const defaults = declaration.parameters.flatMap(({ name, default: value }) => (value ? [{ name, value }] : []));
  finish(scope, () => {
    for (const [position, { slot, onHeap }] of [...scope.locals.values()].entries()) {
      if (onHeap && position >= routine.parameters.length) scope.readEarly.add(slot);
      if (onHeap) emitter.emit(moveToHeap(slot));
    }
    for (const { name, value } of defaults) {
      const assign = scope.block(() => assignVariable(scope, name, value));
      emitter.emit(whenUnassigned(machine, scope.binding(name).slot, assign, []));
    }
    compileLast(scope, declaration.body);
  });
}

/** The bodies of all files, as one. */
export function compileModuleBody(module: Module, routine: Routine, programs: readonly Names[]): void {
  const scope = new Scope(module, routine, programs[0]);
  finish(scope, () => {
    for (const { source, body } of programs) {
      scope.source = source;
      compileStatements(scope, body);
    }
  });
}

/** Statements after which the function ends anyway, so that an `Exit` need only leave its value. */
function compileLast(scope: Scope, statements: readonly Statement[]): void {
  const last = statements.at(-1);
  const ownEnding = last?.kind === 'exit' || last?.kind === 'if';
  compileStatements(scope, ownEnding ? statements.slice(0, -1) : statements);
  if (last?.kind === 'if') compileIf(scope, last, compileLast);
  else compileInto(scope, last?.kind === 'exit' ? last.value : null, scope.machine.result);
}

function finish(scope: Scope, fill: () => void): void {
  const { emitter, routine } = scope;
  routine.body = link(emitter.block(fill));
  const locals = [...scope.locals.values()].map((local) => local.slot);
  routine.kept = [...locals, ...emitter.temporaries.slice(0, emitter.mostKept)];
  routine.owned = [...locals, ...emitter.temporaries];
  routine.cleared = [...scope.readEarly];
  routine.weight = emitter.deepestBlock;
}
