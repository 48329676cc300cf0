import { type Member, type Members, unsupported } from '../../../interpreter/tables/member.ts';
import type { Param } from '../../../interpreter/tables/params.ts';
import * as core from '../../opengl/commands.ts';
import * as glu from '../../opengl/glu/commands.ts';
import * as images from '../../opengl/images/commands.ts';
import * as queries from '../../opengl/queries/commands.ts';
import * as shaders from '../../opengl/shaders/commands.ts';
import { type Gi, giLock } from '../../scene/gi.ts';
import { paramFor } from './arguments.ts';
import { type Binding, direct, type GlFunction, type Run } from './binding.ts';
import { coreBindings } from './core-bindings.ts';
import { gluBindings } from './glu-bindings.ts';
import { imageBindings } from './image-bindings.ts';
import { shaderBindings } from './shader-bindings.ts';
import { type EntryPoint, entryPoints, familyNames, signatureOf } from './signatures.ts';
import { whyLeftOut, withRefusals } from './unsupported.ts';
import { vertexBindings } from './vertex-bindings.ts';

const BINDINGS = [vertexBindings, coreBindings, imageBindings, shaderBindings, gluBindings];
/** A family with no binding of its own hands its arguments to the function of its name. */
const COMMANDS: object[] = [core, images, shaders, queries, glu];

function findFamily(name: string): [family: string, binding: Binding] {
  const names = familyNames(name);
  for (const family of names) {
    const binding = BINDINGS.find((bindings) => family in bindings)?.[family];
    if (binding) return [family, binding];
  }
  for (const family of names) {
    const commands = COMMANDS.find((each) => family in each) as Record<string, GlFunction> | undefined;
    if (commands) return [family, direct(commands[family])];
  }
  throw new Error(`${name} is neither bound nor listed as left out.`);
}

/** Reads its signature when it is first looked at, so that the whole table costs little at start-up. */
class GlMember implements Member<Gi> {
  readonly origin = 'documented';
  readonly guard = giLock;
  private readonly entry: EntryPoint;
  private made: { params: Param[]; run: Run } | undefined = undefined;

  constructor(entry: EntryPoint) {
    this.entry = entry;
  }

  get doc(): string {
    return `${this.entry.names[0]} of ${this.entry.part}.`;
  }

  get params(): Param[] {
    return (this.made ?? this.make()).params;
  }

  get run(): Run {
    return (this.made ?? this.make()).run;
  }

  private make(): { params: Param[]; run: Run } {
    const [name] = this.entry.names;
    const [family, binding] = findFamily(name);
    const signature = signatureOf(this.entry, family);
    const params = signature.parameters.map((each) => {
      const usual = withRefusals(name, paramFor(each));
      return binding.params?.[each.name]?.(each.name, usual) ?? usual;
    });
    this.made = { params, run: binding.bind(signature) };
    return this.made;
  }
}

function declareMembers(): Members<Gi> {
  const members: Members<Gi> = Object.create(null);
  for (const entry of entryPoints()) {
    const reason = whyLeftOut(entry.names[0]);
    const member = reason ? unsupported(reason) : new GlMember(entry);
    for (const name of entry.names) members[name] = member;
  }
  return members;
}

/** Every gl* and glu* function. */
export const openGlMembers: Members<Gi> = declareMembers();
