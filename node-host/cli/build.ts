import { checkModule } from '../../gi-bindings/project/check-module.ts';
import { countOf } from '../../interpreter/count-of.ts';
import { withHost } from '../../interpreter/embedding/host-module.ts';
import { type Diagnostic, formatDiagnostic } from '../../lang/diagnostic.ts';
import { requireHost } from '../project/project.ts';
import { buildPage } from '../publish/build-page.ts';
import { describeFile, type Publication, type PublishOptions } from '../publish/publication.ts';
import { writeWhole } from '../write-whole.ts';
import { note } from './terminal.ts';

async function findings({ programs, project }: Publication, file: string | undefined): Promise<Diagnostic[]> {
  const options = { globals: project.settings.set };
  if (file === undefined) return checkModule(programs, options);
  const { loadHost } = await import('../project/host-module.ts');
  // A module that needs a page even to load is still a good one for a page.
  return loadHost(file).then(
    (host) => checkModule(programs, withHost(options, host)),
    ({ message }) => [{ severity: 'warning', code: 'host', message: `The scripts were not checked. ${message}` }],
  );
}

export async function build(paths: string[], options: PublishOptions, out: string): Promise<void> {
  const built = await buildPage(paths, options);
  requireHost(built.project, options.host);
  const found = [...(await findings(built, options.host)), ...built.warnings];
  for (const finding of found) note(formatDiagnostic(finding));
  if (built.assets.length > 0) note(built.assets.map((asset) => `Embedded ${describeFile(asset)}`).join('\n'));
  writeWhole(out, built.html);
  note(`Saved ${describeFile({ path: out, size: Buffer.byteLength(built.html) })}`);
  const errors = found.filter(({ severity }) => severity === 'error').length;
  if (errors > 0) note(`The page has ${countOf(errors, 'error')}, shown above. It stops when it reaches one.`);
}
