import { settled, type Task } from '../../interpreter/threads/task.ts';
import { ShaderObjects } from '../opengl/shaders/shader-objects.ts';
import type { Gi } from '../scene/gi.ts';

/** For a member that compiles or links: the first such call waits for the translator to load. */
export function withTranslator<Args extends unknown[], Returned>(
  run: (gi: Gi, ...args: Args) => Returned,
): (gi: Gi, ...args: Args) => Task<Returned> {
  return function* (gi, ...args) {
    yield* settled(gi.context.part(ShaderObjects).loadBuilder());
    return run(gi, ...args);
  };
}
