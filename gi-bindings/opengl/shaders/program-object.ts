import type { CompiledShader, Stage } from '../../glsl/shader.ts';
import type { Executable } from './executable.ts';

export class Shader {
  source = '';
  log = '';
  compiled: CompiledShader | undefined;
  /** Deleted, but kept while a program holds it. */
  doomed = false;
  attachments = 0;
  readonly name: number;
  readonly stage: Stage;

  constructor(name: number, stage: Stage) {
    this.name = name;
    this.stage = stage;
  }

  /** An estimate of the memory that it keeps. */
  get bytes(): number {
    return 8 * (this.source.length + (this.compiled?.cost ?? 0));
  }
}

export class Program {
  readonly shaders = new Set<Shader>();
  /** From glBindAttribLocation, for the next link. */
  readonly attributeBindings = new Map<string, number>();
  log = '';
  linked = false;
  validated = false;
  /** Of the last link that succeeded: a program in use goes on drawing after a failed one. */
  executable: Executable | undefined;
  /** Deleted, but kept while it is in use. */
  doomed = false;
  readonly name: number;

  constructor(name: number) {
    this.name = name;
  }
}
