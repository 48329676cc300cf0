import { foldCase, locate, type Source, type Span } from '../../../lang/source.ts';
import type { Name } from '../../../lang/syntax.ts';
import { ScriptError } from '../../errors.ts';
import type { Scope as Names, Variable } from '../../resolver/binding.ts';
import { didYouMean } from '../../tables/near-name.ts';
import { namesIn, notAVariable } from '../../tables/wording.ts';
import type { Machine } from '../machine.ts';
import type { Node } from '../node.ts';
import { Operand } from '../operand.ts';
import type { Routine } from '../routine.ts';
import { Site } from '../site.ts';
import { Slot } from '../slot.ts';
import { Emitter } from './emitter.ts';
import type { Module } from './module.ts';

export interface Binding {
  slot: Slot;
  isLocal: boolean;
  /** The slot holds a reference to the variable, not its value. */
  onHeap: boolean;
  /** A call may change it while an expression is being worked out. */
  volatile: boolean;
}

/** The function being compiled: its names, and where its statements go. */
export class Scope {
  readonly module: Module;
  readonly machine: Machine;
  readonly routine: Routine;
  readonly emitter = new Emitter();
  readonly names: Names;
  readonly locals = new Map<string, Binding>();
  /** Locals that some path may read before assigning. */
  readonly readEarly = new Set<Slot>();
  source: Source;
  /** Whether a bare `Raise` has an error to raise again. */
  insideExcept = false;
  /** Locals that every path to this point has assigned, in the order of assigning. */
  private readonly assigned = new Set<Slot>();
  private readonly assignedOrder: Slot[] = [];

  constructor(module: Module, routine: Routine, names: Names) {
    this.module = module;
    this.machine = module.machine;
    this.routine = routine;
    this.source = names.source;
    this.names = names;
    for (const [position, [key, local]] of [...names.locals].entries()) {
      const parameter = routine.parameters[position];
      const slot = parameter?.slot ?? new Slot();
      this.locals.set(key, {
        slot,
        isLocal: true,
        onHeap: parameter?.byRef || local.writtenByCalls || names.dynamicForms.size > 0,
        volatile: false,
      });
      if (parameter) this.assigned.add(slot);
    }
  }

  site(span: Span): Site {
    return new Site(this.routine.name, this.source, span);
  }

  /** Whether anything in the script or the host could assign this name. */
  isVariable(name: Name): boolean {
    const key = foldCase(name.text);
    return this.locals.has(key) || this.module.resolved.variables.has(key);
  }

  binding(name: Name): Binding {
    return (
      this.locals.get(foldCase(name.text)) ?? {
        slot: this.module.variable(name.text),
        isLocal: false,
        onHeap: false,
        volatile: true,
      }
    );
  }

  /** The variable's own slot, for reading. */
  operand(name: Name): Operand {
    const { slot, isLocal } = this.binding(name);
    if (isLocal && !this.assigned.has(slot)) this.readEarly.add(slot);
    const { module, source, names } = this;
    return new Operand(slot, () => {
      const message = `The variable ${name.text} has no value.${advice(module, names.locals, name.text)}`;
      return new ScriptError('name', message, { place: locate(source, name) });
    });
  }

  markAssigned(slot: Slot): void {
    if (this.assigned.has(slot)) return;
    this.assigned.add(slot);
    this.assignedOrder.push(slot);
  }

  /** A block that may not run, so that what it assigns counts only inside it. */
  block(fill: () => void): Node[] {
    const known = this.assignedOrder.length;
    const steps = this.emitter.block(fill);
    for (const slot of this.assignedOrder.splice(known)) this.assigned.delete(slot);
    return steps;
  }
}

function advice(module: Module, locals: Map<string, Variable>, name: string): string {
  const key = foldCase(name);
  const { resolved, builtins } = module;
  if (locals.has(key) && resolved.variables.has(key)) {
    return ` It is local here, because this function assigns it. To use the module's, write "Var ${name};" in the module.`;
  }
  if (locals.has(key) || resolved.variables.has(key)) return '';
  const misuse = notAVariable(builtins, name, resolved.functions.has(key));
  if (misuse !== undefined) return misuse;
  const localNames = [...locals.values()].map((local) => local.name);
  const typeNames = builtins.types.map((type) => type.name);
  return didYouMean(name, [
    ...localNames,
    ...[...resolved.variables.values()].map((each) => each.name),
    ...typeNames,
    ...namesIn(builtins.values),
  ]);
}
