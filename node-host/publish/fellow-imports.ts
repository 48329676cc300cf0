// Scripts that one file imports may be run as one module, where a name in one of them means a file beside another.
import { dirname } from 'node:path';
import { byName } from '../../gi-bindings/project/file-tree.ts';
import { NamedFiles } from '../../gi-bindings/project/published-files.ts';
import { diskTree } from '../project/disk-tree.ts';
import { openProject } from '../project/project.ts';
import type { Inputs } from '../watching.ts';
import { assetAt, type Publication, parseProject } from './publication.ts';

/**
 * Adds to one script's publication what the `fellows` ask of its folder. A name that a script finds beside itself is
 * looked for nowhere else, so that unrelated scripts give away nothing of each other's.
 */
export function withFellows(own: Publication, fellows: readonly string[], inputs?: Inputs): Publication {
  const { folder, settings } = own.project;
  inputs?.add(...fellows);
  const others = fellows.map((file) => parseProject(openProject([file], settings))[0]);
  const together = new NamedFiles([...own.programs, ...others]);
  const apart = others.map((program) => ({ names: new NamedFiles([program]), home: dirname(program.source.name) }));
  const choose = (): string[] => {
    const settled = new Set(
      apart.flatMap(({ names, home }) => [...names.lookUp(diskTree(home, { confined: true })).keys()]),
    );
    const found = [...together.lookUp(diskTree(folder, { confined: true }))];
    return found.flatMap(([name, files]) => (settled.has(name) ? [] : files));
  };
  inputs?.addSearch(choose);
  const paths = new Set([...own.assets.map(({ path }) => path), ...choose()]);
  const assets = [...paths].sort(byName).map((path) => assetAt(folder, path));
  for (const { file } of assets) inputs?.add(file);
  const homes = [folder, ...apart.map(({ home }) => home)].map((home) => diskTree(home, { confined: true }));
  const warnings = together.warnings(homes).filter(({ place }) => place?.file === own.programs[0].source.name);
  return { ...own, assets, warnings };
}
