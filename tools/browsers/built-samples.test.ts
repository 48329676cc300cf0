// Each sample as the page that `build` makes of it. Screenshots go to out/browsers/.
import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { basename, join, relative } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { differingPixels } from '../../gi-bindings/test-support/pixels.ts';
import { packagePath } from '../../node-host/package-root.ts';
import { loadPicture, savePicture } from '../../node-host/picture-files.ts';
import { buildPage } from '../../node-host/publish/build-page.ts';
import { findCases } from '../../node-host/testing/find-cases.ts';
import { browserName, useTab } from '../../web-host/test-support/browsers/any-browser.ts';
import { centreOf, errorsShown, partsOf } from '../../web-host/test-support/elements.ts';
import { startSite } from '../../web-host/test-support/site.ts';
import { eventually } from '../../web-host/test-support/web-page.ts';

const tab = useTab();

const out = packagePath('out', 'browsers');
mkdirSync(out, { recursive: true });

const samples = findCases([packagePath('samples')], {})
  .filter(
    ({ settings, stem }) => settings.name === undefined && !settings.needsHost && existsSync(`${stem}.expected.png`),
  )
  .map((sample) => [relative(packagePath('samples'), sample.stem), sample]);

function cropped({ width: stride, data }, { width, height }) {
  const rows = Array.from({ length: height }, (_, y) => data.subarray(4 * y * stride, 4 * (y * stride + width)));
  return { width, height, data: Buffer.concat(rows) };
}

it.each(samples)('%s starts, takes clicks, and shows its expected picture', async (_, sample) => {
  const { file, folder, scripts, settings, stem } = sample;
  const { html } = await buildPage(file ? [file] : scripts.map(({ path }) => path), {
    host: settings.needsHost && join(folder, settings.needsHost),
  });
  const site = await startSite({ '/index.html': html });
  onTestFinished(site.close);
  await tab.goto(site.url);
  await eventually(
    () => tab.evaluate(() => Boolean(document.querySelector('sunflurry-script')?.script?.readPixels())),
    60_000,
  ).toBe(true);
  const topmost = async () =>
    tab.evaluate(
      ([x, y]) => document.querySelector('sunflurry-script').shadowRoot.elementFromPoint(x, y).localName,
      centreOf((await partsOf(tab, 'canvas'))[0]),
    );
  await eventually(topmost).toBe('canvas');

  // The same page again, run as the sample's test is, and alone in the corner.
  const expected = await loadPicture(`${stem}.expected.png`);
  const { frames, size, input } = settings;
  const options = {
    frames,
    ...size,
    input: typeof input === 'string' ? JSON.parse(readFileSync(input, 'utf8')) : input,
  };
  await tab.evaluate(
    async ([given, width, height]) => {
      const element = document.querySelector('sunflurry-script');
      element.removeAttribute('messages');
      element.style.cssText = `position: fixed; left: 0; top: 0; width: ${width}px; height: ${height}px; z-index: 9`;
      element.addEventListener('save', (event) => event.preventDefault());
      const started = new Promise((resolve) => element.addEventListener('start', resolve));
      element.options = { ...element.options, ...given, clock: 'virtual', systemFonts: false };
      await (await started).detail.run();
    },
    [options, expected.width, expected.height],
  );
  const wrong = async () => {
    const shown = cropped(await tab.screenshot(), expected);
    await savePicture(shown, `${out}/${basename(stem)}-${browserName}.png`);
    return differingPixels(shown, expected, 48) / (expected.width * expected.height);
  };
  await eventually(wrong).toBeLessThan(0.02);
  expect(await errorsShown(tab)).toEqual([]);
});
