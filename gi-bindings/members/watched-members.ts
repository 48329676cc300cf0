import type { Member, Members, Result } from '../../interpreter/tables/member.ts';
import { isTask, type Task } from '../../interpreter/threads/task.ts';
import type { Gi } from '../scene/gi.ts';

/** The members whose calls a GI's watcher hears of. None of them is called for each vertex or object. */
const WATCHED = `glGetError glNewList glCompileShader glCompileShaderARB glLinkProgram glLinkProgramARB
  glGetUniformLocation glGetUniformLocationARB ShaderProgramGetVariableID
  gluPerspective gluLookAt BufferSavePicture TextureSavePicture glReadPixels glGetTexImage`.split(/\s+/);

/** A member like `member`, with what `wrap` makes of its code. A lazy member stays lazy. */
export function wrapped<Self>(
  member: Member<Self>,
  wrap: (run: NonNullable<Member<Self>['run']>) => Member<Self>['run'],
): Member<Self> {
  let run: Member<Self>['run'];
  return Object.create(member, { run: { get: () => (run ??= member.run && wrap(member.run)) } });
}

export function watchedMembers(...tables: Members<Gi>[]): Members<Gi> {
  const watched = (name: string): Member<Gi> =>
    wrapped(tables.map((table) => table[name]).find(Boolean) as Member<Gi>, (run) => (gi, ...args): Result => {
      const result = run(gi, ...args);
      if (isTask(result)) return afterwards(result, () => gi.watcher?.called(name, args));
      gi.watcher?.called(name, args);
      return result;
    });
  return Object.fromEntries(WATCHED.map((name) => [name, watched(name)]));
}

function* afterwards(task: Task, tell: () => void): Task {
  const result = yield* task;
  tell();
  return result;
}
