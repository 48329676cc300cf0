import { foldCase } from '../../../lang/source.ts';
import type { Call } from '../../../lang/syntax.ts';
import { ScriptError } from '../../errors.ts';
import type { NamedMember } from '../../tables/member.ts';
import { specialForms } from '../../tables/special-forms.ts';
import { argumentCountProblem, namesIn, noSuchFunction, tooManyArguments } from '../../tables/wording.ts';
import { action, type Node } from '../node.ts';
import type { Use } from '../nodes/builtin-call.ts';
import { dynamicCode } from '../nodes/dynamic-code.ts';
import { failure } from '../nodes/exceptions.ts';
import { withMathShortCut } from '../nodes/math.ts';
import { globalUse } from '../nodes/member-use.ts';
import { ScriptCall } from '../nodes/script-call.ts';
import { copy } from '../nodes/variables.ts';
import { Operand } from '../operand.ts';
import type { Routine } from '../routine.ts';
import type { Slot } from '../slot.ts';
import { type CompiledArguments, compileArguments } from './arguments.ts';
import { compileBranches } from './branches.ts';
import { compileInto, constant, resultSlot } from './expressions.ts';
import type { Scope } from './scope.ts';

export function compileCall(scope: Scope, call: Call, wanted: Slot | undefined): Operand {
  const { module } = scope;
  const name = call.name.text;
  const callee = module.routines.get(foldCase(name));
  if (callee) return compileScriptCall(scope, call, callee, wanted);
  const builtin = module.builtins.functions.find(name);
  if (builtin === undefined) {
    const known = (): string[] => [...module.functionNames(), ...namesIn(module.builtins.functions)];
    return failing(scope, call, () => new ScriptError('name', noSuchFunction(name, known())));
  }
  if (module.resolved.callee(name).kind === 'dynamic')
    return compileBuiltinCall(scope, call, dynamicBuiltin(scope, builtin), wanted);
  if (builtin.member === specialForms[builtin.name]) return compileLazyForm(scope, call, builtin, wanted);
  return compileBuiltinCall(scope, call, builtin, wanted);
}

function failing(scope: Scope, call: Call, error: () => ScriptError): Operand {
  scope.emitter.emit(failure(scope.site(call.name), error));
  return constant(null);
}

/** Emits a call, and then its write-backs. `make` is given the slot for the result. */
export function emitCall(
  scope: Scope,
  mark: number,
  { writeBacks }: CompiledArguments,
  wanted: Slot | undefined,
  make: (target: Slot) => Node,
): Operand {
  const { emitter } = scope;
  // The write-backs still need their temporaries, so the result cannot take their place.
  const target = writeBacks.length === 0 ? resultSlot(scope, mark, wanted) : emitter.temporary();
  emitter.emitCall(make(target));
  if (writeBacks.length > 0) emitter.keepTemporaries();
  for (const node of writeBacks) emitter.emit(node);
  return new Operand(target);
}

function compileScriptCall(scope: Scope, call: Call, callee: Routine, wanted: Slot | undefined): Operand {
  const { emitter } = scope;
  const { parameters } = callee;
  if (call.args.slice(parameters.length).some((argument) => argument !== null)) {
    return failing(
      scope,
      call,
      () => new ScriptError('argument', tooManyArguments(callee.name, parameters.length, call.args.length)),
    );
  }
  const mark = emitter.inUse;
  const site = scope.site(call.name);
  emitter.keepTemporaries();
  const compiled = compileArguments(scope, call);
  const args = parameters.map((parameter, position) => {
    const operand = compiled.operands[position] ?? constant(parameter.whenBlank);
    if (callee !== scope.routine || !parameters.slice(0, position).some(({ slot }) => slot === operand.slot))
      return operand;
    // In F(b,a) inside F(a,b), passing the first argument would overwrite the second.
    const saved = emitter.temporary();
    emitter.emit(action(() => saved.copy(operand.slot)));
    return new Operand(saved, operand.unassigned);
  });
  return emitCall(scope, mark, compiled, wanted, (target) => new ScriptCall(callee, args, target, site).toNode());
}

function compileBuiltinCall(scope: Scope, call: Call, builtin: NamedMember, wanted: Slot | undefined): Operand {
  const { emitter, machine } = scope;
  const mark = emitter.inUse;
  const site = scope.site(call.name);
  const compiled = compileArguments(scope, call);
  const args = compiled.operands;
  emitter.keepTemporaries();
  return emitCall(scope, mark, compiled, wanted, (target) => {
    const use: Use = { kind: 'call', args, target, site };
    return withMathShortCut(
      builtin,
      use,
      globalUse(machine, () => builtin, use),
    );
  });
}

function dynamicBuiltin(scope: Scope, { name, member }: NamedMember): NamedMember {
  const { module, names } = scope;
  const code = dynamicCode(member, name === 'Exec', {
    locals: [...scope.locals.values()].map((local) => local.slot),
    parse: (text) => module.parseDynamic(name, text),
    compile: (program) => module.compileDynamic(name, program, names),
  });
  return { name, member: code };
}

function compileLazyForm(scope: Scope, call: Call, { name, member }: NamedMember, wanted: Slot | undefined): Operand {
  const problem = argumentCountProblem(name === '?' ? '?()' : name, member.params ?? [], call.args);
  if (problem !== undefined) return failing(scope, call, () => new ScriptError('argument', problem));
  const target = wanted ?? scope.emitter.temporary();
  const conditions = call.args.filter((argument) => argument !== null);
  if (name === '?') {
    const branch = { condition: conditions[0], body: () => compileInto(scope, call.args[1], target) };
    compileBranches(scope, [branch], () => compileInto(scope, call.args[2], target));
  } else {
    const isAnd = name === '_And';
    const give = (truth: boolean) => (): void =>
      scope.emitter.emit(copy(constant(Number(truth)), target, scope.site(call)));
    const branches = conditions.map((condition) => ({ condition, negated: isAnd, body: give(!isAnd) }));
    compileBranches(scope, branches, give(isAnd));
  }
  return new Operand(target);
}
