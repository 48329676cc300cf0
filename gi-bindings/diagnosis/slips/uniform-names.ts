import type { Site } from '../../../interpreter/runtime.ts';
import { nearest } from '../../../interpreter/tables/near-name.ts';
import { Program } from '../../opengl/shaders/program-object.ts';
import { peek } from '../../opengl/shaders/shader-objects.ts';
import type { Uniform } from '../../opengl/shaders/uniform.ts';
import type { Gi } from '../../scene/gi.ts';
import type { Reporter } from '../reporter.ts';

const MOST_NAMES = 1000;

function withoutNumbers(name: string): string {
  return name.replace(/\d+/g, '');
}

/**
 * Finds misspelt names of uniforms. Scripts rightly ask for names that a program lacks, so it takes one that is nowhere
 * in its text, beside a like one that the script neither asks for nor sets.
 */
export class UniformNames {
  private readonly gi: Gi;
  private readonly reporter: Reporter;
  private readonly asked = new WeakMap<Program, Set<string>>();
  private readonly suspects: { site: Site | undefined; name: string; program: Program; meant: Uniform }[] = [];

  constructor(gi: Gi, reporter: Reporter) {
    this.gi = gi;
    this.reporter = reporter;
  }

  used(programName: number, written: string): void {
    const program = peek(this.gi.context, Program, programName);
    if (program?.executable === undefined) return;
    const asked = this.asked.get(program) ?? new Set();
    if (asked.has(written) || asked.size >= MOST_NAMES) return;
    const name = written.replace(/\[\d+\]$/, '');
    this.asked.set(program, asked.add(written).add(name));
    const { byName } = program.executable;
    if (byName.has(name) || !/^[\w.[\]]+$/.test(name)) return;
    const lastWord = new RegExp(`\\b${name.split(/[.[\]]/).findLast(Boolean)}\\b`);
    if ([...program.shaders].some(({ source }) => lastWord.test(source))) return;
    const others = [...byName.keys()].filter((other) => withoutNumbers(other) !== withoutNumbers(name));
    const like = others.find((other) => other.toLowerCase() === name.toLowerCase()) ?? nearest(name, others);
    const meant = like === undefined ? undefined : byName.get(like);
    if (meant && this.suspects.length < MOST_NAMES)
      this.suspects.push({ site: this.gi.runtime.site, name, program, meant });
  }

  /** Call once the script has had the time to set its uniforms. Tells whether it warned. */
  report(): boolean {
    if (this.suspects.length === 0) return false;
    const slips = this.suspects
      .splice(0)
      .filter(({ program, meant }) => !meant.assigned && !this.asked.get(program)?.has(meant.declared.name));
    for (const { site, name, program, meant } of slips) {
      const message = `Program ${program.name} has no uniform "${name}". Did you mean "${meant.declared.name}"?`;
      this.reporter.warn(site, { code: 'uniform-name', message });
    }
    return slips.length > 0;
  }
}
