import { checkModule } from '../../../gi-bindings/project/check-module.ts';
import { joinFiles } from '../../../gi-bindings/project/join-files.ts';
import { parser } from '../../../lang/parser.ts';
import { foldCase } from '../../../lang/source.ts';
import type { ProjectFiles } from './project.ts';
import type { ScriptEntry } from './settings.ts';
import { textOf } from './text-file.ts';

/**
 * Makes one module of a folder's scripts. Those that need each other come last, in the order that `check` proposes.
 * One that repeats a later one's function, as an old copy or another program does, is left out.
 */
export function inRunningOrder(scripts: readonly ScriptEntry[], files: ProjectFiles): ScriptEntry[] {
  if (scripts.length < 2) return [...scripts];
  const loose = scripts.map((script) => {
    const text = textOf(files.get(script.path) as Uint8Array, script.encoding) ?? '';
    const program = parser.parse({ name: script.path, text });
    return { script, program, findings: checkModule([program], {}) };
  });
  const [joined = []] = joinFiles(loose)
    .sort((a, b) => a.length - b.length)
    .slice(-1) as (typeof loose)[];
  const defined = new Set<string>();
  const kept = [...loose.filter((file) => !joined.includes(file)), ...joined].reverse().filter(({ program }) => {
    const names = program.functions.map(({ name }) => foldCase(name.text));
    if (names.some((name) => defined.has(name))) return false;
    for (const name of names) defined.add(name);
    return true;
  });
  return kept.reverse().map(({ script }) => script);
}
