import type { Page } from '../../web-host/page/render-page.ts';
import { storedOptions } from '../../web-host/project-options.ts';
import type { Inputs } from '../watching.ts';
import { type Asset, type Publication, publicPrograms, titleOf } from './publication.ts';

/** What goes into the page of a publication. `host` is the file of its host module. */
export async function pageOf(
  publication: Publication,
  addressOf: (asset: Asset) => string,
  host: string | undefined,
  inputs?: Inputs,
): Promise<Page> {
  const { project, assets, names } = publication;
  inputs?.add(host);
  const bundled =
    host === undefined ? undefined : await (await import('../project/host-module.ts')).bundleHostForPage(host);
  inputs?.add(...(bundled?.files ?? []));
  const options = {
    ...storedOptions(project.settings),
    messages: project.settings.messages,
    assets: Object.fromEntries(assets.map((asset) => [asset.path, addressOf(asset)])),
  };
  return {
    title: titleOf(project),
    data: { programs: publicPrograms(publication), options },
    needsParser: names.needsParser,
    host: bundled?.code,
  };
}
