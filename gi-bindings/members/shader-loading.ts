import { settled, type Task } from '../../interpreter/threads/task.ts';
import { ShaderObjects } from '../opengl/shaders/shader-objects.ts';
import type { Gi } from '../scene/gi.ts';
import { Shaders } from '../scene/shaders.ts';

/** For a member that compiles or links. It waits for the translator to load, and fills a new program's variables. */
export function withTranslator<Args extends unknown[], Returned>(
  run: (gi: Gi, ...args: Args) => Returned,
): (gi: Gi, ...args: Args) => Task<Returned> {
  return function* (gi, ...args) {
    yield* settled(gi.context.part(ShaderObjects).loadBuilder());
    const result = run(gi, ...args);
    gi.part(Shaders).refresh();
    return result;
  };
}
