// Packs the VS Code extension as out/sunflurry-VERSION.vsix, or as the file that is named. It needs a fresh dist/.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, extname } from 'node:path';
import { strToU8, zipSync } from 'fflate';
import { build, type Rolldown } from 'vite';
import { packagePath } from '../../node-host/package-root.ts';
import { FILES, manifest } from './manifest.ts';
import { languageConfiguration, textMateGrammar } from './syntax.ts';

const LICENSES = 'THIRD-PARTY-LICENSES.md';
const README = `# ${manifest.displayName}

${manifest.description}.

Open a \`.sf\` or \`.sfm\` file. F5 runs it in a window, under the debugger. The button in the editor's title opens the preview.
The manual is \`docs/editors.md\` in the package sunflurry-host.
`;

type Entry = [path: string, content: string | Uint8Array];

async function extensionCode(): Promise<Entry[]> {
  const { output } = (await build({
    configFile: false,
    logLevel: 'warn',
    publicDir: false,
    ssr: { noExternal: true },
    build: {
      ssr: packagePath('node-host/vscode/extension.ts'),
      write: false,
      minify: true,
      license: { fileName: LICENSES },
      rolldownOptions: { external: ['vscode'], output: { format: 'cjs', entryFileNames: FILES.main } },
    },
  })) as Rolldown.RolldownOutput;
  return output.map((file) => [file.fileName, file.type === 'chunk' ? file.code : file.source]);
}

/** The servers and their pages, where they lie in the package. */
function packageFiles(): Entry[] {
  const paths = ['dist/node', 'dist/page'].flatMap((folder) =>
    readdirSync(packagePath(folder)).map((name) => `${folder}/${name}`),
  );
  const fonts = 'gi-bindings/script/fonts';
  const fontLicenses = readdirSync(packagePath(fonts)).filter((name) => !/\.(ts|woff2)$/.test(name));
  return [...paths, `dist/web/${LICENSES}`, ...fontLicenses.map((name) => `${fonts}/${name}`)].map((path) => [
    path,
    readFileSync(packagePath(path)),
  ]);
}

function vsixManifest(): string {
  const { name, version, publisher, displayName, description, engines } = manifest;
  return `<?xml version="1.0" encoding="utf-8"?>
<PackageManifest Version="2.0.0" xmlns="http://schemas.microsoft.com/developer/vsx-schema/2011">
  <Metadata>
    <Identity Language="en-US" Id="${name}" Version="${version}" Publisher="${publisher}"/>
    <DisplayName>${displayName}</DisplayName>
    <Description>${description}</Description>
    <Properties><Property Id="Microsoft.VisualStudio.Code.Engine" Value="${engines.vscode}"/></Properties>
  </Metadata>
  <Installation><InstallationTarget Id="Microsoft.VisualStudio.Code"/></Installation>
  <Dependencies/>
  <Assets><Asset Type="Microsoft.VisualStudio.Code.Manifest" Path="extension/package.json" Addressable="true"/></Assets>
</PackageManifest>`;
}

function contentTypes(entries: Entry[]): string {
  const endings = [...new Set(entries.map(([path]) => extname(path)))].filter(Boolean);
  const types = endings.map((ending) => `<Default Extension="${ending}" ContentType="application/octet-stream"/>`);
  return `<?xml version="1.0" encoding="utf-8"?>
<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types">${types.join('')}</Types>`;
}

const json = (value: object): string => JSON.stringify(value, undefined, 2);
const inside: Entry[] = [
  ['package.json', json(manifest)],
  ['README.md', README],
  [FILES.grammar, json(textMateGrammar())],
  [FILES.configuration, json(languageConfiguration())],
  ...(await extensionCode()),
  ...packageFiles(),
];
const entries = inside.map(([path, content]): Entry => [`extension/${path}`, content]);
entries.push(['extension.vsixmanifest', vsixManifest()]);
entries.push(['[Content_Types].xml', contentTypes(entries)]);

const file = process.argv[2] ?? `out/${manifest.name}-${manifest.version}.vsix`;
const bytes = entries.map(([path, content]) => [path, typeof content === 'string' ? strToU8(content) : content]);
mkdirSync(dirname(file), { recursive: true });
writeFileSync(file, zipSync(Object.fromEntries(bytes)));
console.log(`Saved ${file}`);
