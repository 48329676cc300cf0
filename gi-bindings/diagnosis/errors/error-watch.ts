import type { Site } from '../../../interpreter/runtime.ts';
import * as GL from '../../opengl/constants.generated.ts';
import { Program, Shader } from '../../opengl/shaders/program-object.ts';
import { peek, ShaderObjects } from '../../opengl/shaders/shader-objects.ts';
import type { Gi } from '../../scene/gi.ts';
import { Call } from '../calls/call.ts';
import type { Reporter } from '../reporter.ts';
import { explainError } from './explain-error.ts';

/** Turns one GI's OpenGL errors into warnings, leaving out those that only follow from an earlier one. */
export class ErrorWatch {
  /** Whether the last glBegin was refused, so that its vertices and its glEnd are bound to be too. */
  beginFailed = false;
  private readonly gi: Gi;
  private readonly reporter: Reporter;
  private spoiltBlock: Site | undefined;
  private shaderFailed = false;

  constructor(gi: Gi, reporter: Reporter) {
    this.gi = gi;
    this.reporter = reporter;
  }

  failed(error: number): void {
    const { context, runtime, blockSite } = this.gi;
    const { site } = runtime;
    if (site === undefined) return;
    const isBegin = /^glBegin$/i.test(site.text);
    const followsBegin = this.beginFailed && /^glEnd$/i.test(site.text);
    this.beginFailed = isBegin ? !context.insideBeginEnd : this.beginFailed && !followsBegin;
    if (!this.reporter.isFirst(site, 'gl-error') || followsBegin) return;
    const block = context.insideBeginEnd && error === GL.INVALID_OPERATION ? blockSite : undefined;
    if (block && isBegin) {
      const message = `This glBegin has no glEnd before the next glBegin, on line ${site.place.line}.`;
      this.reporter.unlessRead(this.gi, block, { code: 'unclosed-begin', message });
    }
    // When a glEnd was forgotten, every later call fails.
    if (block && (isBegin || block === this.spoiltBlock)) return;
    this.spoiltBlock = block;
    const call = new Call(site);
    if (this.followsFailedShader(call)) return;
    const message = explainError(error, call, context, block?.place.line);
    this.reporter.unlessRead(this.gi, site, { code: 'gl-error', message });
  }

  compiled(name: number): void {
    const shader = peek(this.gi.context, Shader, name);
    if (!shader || shader.compiled) return;
    this.shaderFailed = true;
    const message = `The ${shader.stage} shader does not compile: ${shader.log.trimEnd()}`;
    this.reporter.warn(this.gi.runtime.site, { code: 'shader-compile', message });
  }

  linked(name: number): void {
    const program = peek(this.gi.context, Program, name);
    if (!program || program.linked) return;
    const isNews = [...program.shaders].every(({ compiled, log }) => compiled || log === '');
    this.shaderFailed = true;
    const message = `The shaders do not link: ${program.log.trimEnd()}`;
    if (isNews) this.reporter.warn(this.gi.runtime.site, { code: 'shader-link', message });
  }

  private followsFailedShader(call: Call): boolean {
    if (!this.shaderFailed) return false;
    const { context } = this.gi;
    if (call.family.startsWith('uniform')) return context.part(ShaderObjects).current === undefined;
    return peek(context, Program, call.value('program'))?.linked === false;
  }
}
