// Download, Export page and Copy link.
import pageCode from 'virtual:page-code';
import type { Diagnostic } from '../../../lang/diagnostic.ts';
import { renderPage } from '../../page/render-page.ts';
import { zip } from '../project/archive.ts';
import { linkTo } from '../project/link.ts';
import { downloadName, type Project } from '../project/project.ts';
import { Publication } from '../project/publication.ts';
import { download, notify, someOf } from '../views/controls.ts';

function inBrief({ place, message }: Diagnostic): string {
  return place ? `${place.file}:${place.line}: ${message}` : message;
}

/** Says what went out and what did not. */
function report(done: string, project: Project, { assets, files, warnings }: Publication): void {
  const leftOut = [...project.files.keys()].filter((path) => !files.has(path));
  const lines = [
    done,
    assets.length > 0 && `With ${someOf(assets)}.`,
    leftOut.length > 0 && `Without ${someOf(leftOut)}, which neither a script nor "assets" in sunflurry.json names.`,
    ...warnings.slice(0, 3).map(inBrief),
  ];
  notify(lines.filter(Boolean).join('\n'));
}

/** A lone file as it is, and more than one as an archive. */
export function downloadProject(project: Project): void {
  const [only, ...more] = project.files;
  if (only && more.length === 0) download(only[0].replace(/.*\//, ''), only[1]);
  else download(downloadName(project, '.zip'), zip(project.files));
}

export async function exportPage(project: Project): Promise<void> {
  // Browsers give only such pages the hashes that the page's policy needs.
  if (!isSecureContext) throw new Error('Export page works only when the playground is served by HTTPS or locally.');
  const publication = new Publication(project);
  const error = publication.programs
    .flatMap(({ diagnostics }) => diagnostics)
    .find(({ severity }) => severity === 'error');
  if (error) throw new Error(`No page was made. ${inBrief(error)}`);
  const name = downloadName(project, '.html');
  download(name, await renderPage(publication.page, (part) => pageCode[part]()));
  report(`Exported ${name}.`, project, publication);
}

export async function copyLink(project: Project): Promise<void> {
  const publication = new Publication(project);
  const link = linkTo({ ...project, files: publication.files }, location.href);
  const isLocal = ['localhost', '127.0.0.1', '[::1]'].includes(location.hostname);
  const reach = isLocal ? ` It opens where a playground runs at ${location.host}.` : '';
  try {
    await navigator.clipboard.writeText(link);
    report(`Copied a link that holds the scripts.${reach}`, project, publication);
  } catch {
    prompt('Copy this link:', link);
    report(`The link holds the scripts.${reach}`, project, publication);
  }
}
