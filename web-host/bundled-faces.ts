// Loaded at the first use of text. The files are inside the module, so any bundler carries them along and no
// Content-Security-Policy has to allow fonts.
import { BUNDLED_FACES } from '../gi-bindings/embedding/fonts/bundled-font.ts';
import type { SuppliedFont } from '../gi-bindings/embedding/host-options.ts';

const dataUrls = import.meta.glob<string>('./*.woff2', {
  base: '../gi-bindings/embedding/fonts',
  query: '?inline',
  import: 'default',
  eager: true,
});

export const bundledFaces: SuppliedFont[] = BUNDLED_FACES.map((face) => ({
  ...face,
  data: Uint8Array.from(atob(dataUrls[`./${face.file}`].split(',')[1]), (byte) => byte.charCodeAt(0)),
}));
