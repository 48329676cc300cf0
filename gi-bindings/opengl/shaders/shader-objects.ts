import * as GL from '../constants.generated.ts';
import type { DrawContext } from '../pipeline/draw-context.ts';
import type { Executable } from './executable.ts';
import { Program, Shader } from './program-object.ts';

type Builder = typeof import('./builder.ts');

/** The shaders and programs of a context, which share one range of names. */
export class ShaderObjects {
  readonly byName = new Map<number, Shader | Program>();
  current: Program | undefined;
  private loadedBuilder: Builder | undefined;
  private lastName = 0;
  private readonly context: DrawContext;

  constructor(context: DrawContext) {
    this.context = context;
  }

  /** Must have settled before anything is compiled or linked. Gives nothing once it has. */
  loadBuilder(): Promise<void> | undefined {
    if (this.loadedBuilder) return undefined;
    return import('./builder.ts').then((builder) => {
      this.loadedBuilder = builder;
    });
  }

  get builder(): Builder {
    if (!this.loadedBuilder) throw new Error('The shader translator is not loaded.');
    return this.loadedBuilder;
  }

  add(make: (name: number) => Shader | Program): number {
    const object = this.context.device.track(make(this.lastName + 1));
    this.byName.set(++this.lastName, object);
    return this.lastName;
  }

  /** Frees a deleted object, once nothing holds it. */
  collect(object: Shader | Program): void {
    if (!object.doomed || (object instanceof Shader ? object.attachments > 0 : object === this.current)) return;
    this.byName.delete(object.name);
    this.context.device.delete(object);
    if (object instanceof Shader) return;
    object.executable?.dispose();
    for (const shader of object.shaders) this.detach(object, shader);
  }

  detach(program: Program, shader: Shader): void {
    program.shaders.delete(shader);
    shader.attachments--;
    this.collect(shader);
  }

  dispose(): void {
    this.current = undefined;
    for (const object of this.byName.values()) {
      object.doomed = true;
      this.collect(object);
    }
  }
}

type Kind<T> = new (...args: never[]) => T;

export function peek<T>(context: DrawContext, Kind: Kind<T>, name: number): T | undefined {
  const object = context.part(ShaderObjects).byName.get(name);
  return object instanceof Kind ? object : undefined;
}

/** Like `peek`, but sets the error for a name that is unused or of the other kind. */
export function find<T>(context: DrawContext, Kind: Kind<T>, name: number): T | undefined {
  const used = context.part(ShaderObjects).byName.has(name);
  return peek(context, Kind, name) ?? context.fail(used ? GL.INVALID_OPERATION : GL.INVALID_VALUE);
}

export function findLinked(context: DrawContext, name: number): Executable | undefined {
  const program = find(context, Program, name);
  return program?.linked ? program.executable : program && context.fail(GL.INVALID_OPERATION);
}

export function deleteObject(context: DrawContext, Kind: Kind<Shader | Program>, name: number): void {
  const object = name === 0 ? undefined : find(context, Kind, name);
  if (!object) return;
  object.doomed = true;
  context.part(ShaderObjects).collect(object);
}

/** The size of the buffer that a text needs: its UTF-8 bytes and a final zero, or 0 for no text. */
export function reportedLength(text: string): number {
  return text ? new TextEncoder().encode(text).length + 1 : 0;
}
