import { type Member, type Members, unsupported } from '../../../interpreter/tables/member.ts';
import type { Param } from '../../../interpreter/tables/params.ts';
import { type Gi, giLock } from '../../scene/gi.ts';
import { paramFor } from './arguments.ts';
import type { Run } from './binding.ts';
import { laterConstants } from './constants.ts';
import { ENTRY_POINTS, LATER, LEFT_OUT } from './entry-points.generated.ts';
import { bindingOf } from './families.ts';
import { withRefusals } from './refusals.ts';
import { signatureOf } from './signatures.ts';

type EntryPoint = (typeof ENTRY_POINTS)[string][number];

/** Reads its signature when it is first looked at, so that the whole table costs little at start-up. */
class GlMember implements Member<Gi> {
  readonly origin = 'documented';
  readonly guard = giLock;
  private readonly entry: EntryPoint;
  private readonly part: string;
  private made: { params: Param[]; run: Run } | undefined = undefined;

  constructor(entry: EntryPoint, part: string) {
    this.entry = entry;
    this.part = part;
  }

  get doc(): string {
    return `${this.entry[0].split(' ')[0]} of ${this.part}.`;
  }

  get params(): Param[] {
    return (this.made ?? this.make()).params;
  }

  get run(): Run {
    return (this.made ?? this.make()).run;
  }

  private make(): { params: Param[]; run: Run } {
    const [, family, suffix, parameters] = this.entry;
    const binding = bindingOf(family);
    const signature = signatureOf(suffix, parameters);
    const params = signature.parameters.map((each) => {
      const usual = withRefusals(family, paramFor(each));
      return binding.params?.[each.name]?.(each.name, usual) ?? usual;
    });
    this.made = { params, run: binding.bind(signature) };
    return this.made;
  }
}

function declare(members: Members<Gi>, names: string, member: Member<Gi>): void {
  for (const name of names.split(' ')) members[name] = member;
}

/** Every gl* and glu* function of OpenGL 2.1. */
export function openGlMembers(): Members<Gi> {
  const members: Members<Gi> = Object.create(null);
  for (const [part, entries] of Object.entries(ENTRY_POINTS)) {
    for (const entry of entries) declare(members, entry[0], new GlMember(entry, part));
  }
  for (const [reason, functions] of Object.entries(LEFT_OUT))
    declare(members, functions.join(' '), unsupported(reason));
  return members;
}

/** The constants of later versions and other extensions, and their functions, which are refused. */
export function laterMembers(): Members<Gi> {
  const members: Members<Gi> = laterConstants();
  for (const [part, names] of Object.entries(LATER)) {
    const origin = part.startsWith('GL_') ? `the extension ${part}` : `the later ${part}`;
    declare(members, names, unsupported(`it belongs to ${origin}, and this is OpenGL 2.1`));
  }
  return members;
}
