// Each font file is a module of its own, so any bundler carries it along and no Content-Security-Policy has to allow
// fonts. A built page has page/page-faces.ts in place of this file.
const files = import.meta.glob<string>('./*.woff2', {
  base: '../gi-bindings/script/fonts',
  query: '?inline',
  import: 'default',
});

/** A file of the bundled fonts, in base64. */
export async function bundledFace(file: string): Promise<string | undefined> {
  return (await files[`./${file}`]()).split(',')[1];
}
