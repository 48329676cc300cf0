// Download, Export page and Copy link.
import { zip } from '../project/archive.ts';
import { linkTo } from '../project/link.ts';
import { downloadName, type Project } from '../project/project.ts';
import { download, notify } from '../views/controls.ts';

/** A lone file as it is, and more than one as an archive. */
export function downloadProject(project: Project): void {
  const [only, ...more] = project.files;
  if (only && more.length === 0) download(only[0].replace(/.*\//, ''), only[1]);
  else download(downloadName(project, '.zip'), zip(project.files));
}

export async function copyLink(project: Project): Promise<void> {
  const link = linkTo(project, location.href);
  const isLocal = ['localhost', '127.0.0.1', '[::1]'].includes(location.hostname);
  try {
    await navigator.clipboard.writeText(link);
  } catch {
    prompt('Copy this link:', link);
    return;
  }
  const reach = isLocal ? ` It opens where a playground runs at ${location.host}.` : '';
  notify(`Copied a link that holds the project.${reach}`);
}
