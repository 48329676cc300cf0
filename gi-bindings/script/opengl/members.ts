import { type Member, type Members, type Result, unsupported } from '../../../interpreter/tables/member.ts';
import type { Param } from '../../../interpreter/tables/params.ts';
import { settled, type Task } from '../../../interpreter/threads/task.ts';
import * as core from '../../opengl/commands.ts';
import * as images from '../../opengl/commands.ts';
import * as gluMatrices from '../../opengl/glu/matrices.ts';
import * as shaders from '../../opengl/shaders/commands.ts';
import { type Gi, giLock } from '../../scene/gi.ts';
import { paramFor, textParam } from './arguments.ts';
import { type Binding, direct, type Run } from './binding.ts';
import { coreBindings } from './core-bindings.ts';
import { type FamilyTable, findFamily } from './families.ts';
import { imageBindings } from './image-bindings.ts';
import { shaderBindings } from './shader-bindings.ts';
import { type EntryPoint, entryPoints, signatureOf } from './signatures.ts';
import { whyLeftOut, withRefusals } from './unsupported.ts';
import { vertexBindings } from './vertex-bindings.ts';

/** It has parameters of its own, which `check` must know without loading the rest of GLU. */
const gluCheckExtension = direct((_, name: string, names: string) => name !== '' && names.split(' ').includes(name), {
  extName: textParam,
  extString: textParam,
});

export const earlyFamilies: FamilyTable = {
  bindings: [vertexBindings, coreBindings, imageBindings, shaderBindings, { gluCheckExtension }],
  commands: [core, images, shaders, gluMatrices],
};

/** For an entry point of late-bindings.ts. Its first call waits for that to load. */
function loadedLate(name: string): Binding {
  return {
    bind(signature): Run {
      let run: Run | undefined;
      function* afterLoading(gi: Gi, args: never[]): Task<Result> {
        const { lateFamilies } = yield* settled(import('./late-bindings.ts'));
        run = (findFamily(lateFamilies, name) as [string, Binding])[1].bind(signature);
        return run(gi, ...args);
      }
      return (gi, ...args) => (run ? run(gi, ...args) : (afterLoading(gi, args) as Result));
    },
  };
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
    const [family, binding] = findFamily(earlyFamilies, name) ?? [name, loadedLate(name)];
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
