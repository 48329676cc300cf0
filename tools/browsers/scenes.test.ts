// The scenes that lie beside desktop OpenGL's pictures of them.
import { readdirSync, readFileSync } from 'node:fs';
import { beforeAll, expect, it } from 'vitest';
import { ALLOWED_SHARE, wrongShare } from '../../gi-bindings/opengl/test-support/desktop-match.ts';
import { packagePath } from '../../node-host/package-root.ts';
import { loadPicture } from '../../node-host/picture-files.ts';
import { useTab } from '../../web-host/test-support/browsers/any-browser.ts';
import { useWebSite } from '../../web-host/test-support/web-page.ts';

const tab = useTab({ onePage: true });
const site = useWebSite();

const folder = packagePath('gi-bindings/opengl/scenes');
const names = readdirSync(folder).flatMap((file) => (file.endsWith('.sf') ? [file.slice(0, -3)] : []));

beforeAll(() => tab.goto(site('').url));

it.each(names)('%s', async (name) => {
  const script = readFileSync(`${folder}/${name}.sf`, 'utf8');
  const { data, ...size } = await tab.evaluate(async (text) => {
    const { picture } = await sunflurry.runScript(text, { clock: 'virtual' });
    return { ...picture, data: picture.data.toBase64() };
  }, script);
  const picture = { ...size, data: Buffer.from(data, 'base64') };
  const expected = await loadPicture(`${folder}/${name}.png`);
  expect(wrongShare(expected, picture, /^\/\/ strict$/m.test(script))).toBeLessThanOrEqual(ALLOWED_SHARE);
});
