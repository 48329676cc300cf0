// Private files lie beside scripts that each name files in another way. Only what a script asks for may go out.
import { join } from 'node:path';
import { build, createServer } from 'vite';
import { describe, expect, it, onTestFinished } from 'vitest';
import { folderWith } from '../test-support/folders.ts';
import { buildPage } from './build-page.ts';
import { startServer } from './server.ts';
import sunflurry from './vite-plugin.ts';

// biome-ignore format: one row for each kind
const FILES = [
  'passwords.txt', 'notes.txt', 'report.txt', 'level', 'holiday.png', 'shot1.png', 'private/level1.txt', 'quad.bak',
  '.env', 'node_modules/wall.png', 'levels/draft.txt', 'levels/1/notes.txt', 'old_level1.txt', 'level1.txt.bak',
  'level1.txt', 'level2.txt', 'levels/1/map.txt', 'levels/2/map.txt', 'index.dat', 'scores.txt',
  'Wall.PNG', 'art/a#1.png', 'art/sky.png', 'Мои файлы/стена й.bmp', 'quad.vert', 'quad.frag', 'beep.wav',
];

const SCRIPTS = [
  ['Text.Load("level"+n+".txt");', 'level1.txt level2.txt'],
  ['Text.Load("levels\\"+n+"\\map.txt");', 'levels/1/map.txt levels/2/map.txt'],
  ['g.TextureLoadFromFile(0,"c:\\wall.png");', 'Wall.PNG'],
  ['Buffer.Load("мои файлы\\СТЕНА Й.bmp");', 'Мои файлы/стена й.bmp'],
  ['g.BufferSavePicture(0,0,0,0,0,2,"shot"+n+".png","png");', ''],
  ['t.Save("report.txt");', ''],
  ['f:="shot"+n+".png"; g.TextureSavePicture(1,2,f,"png"); Message(f); log.AddLine(f);', ''],
  ['Function Store(p) t.Save(p); EndFunction Store("notes.txt"); Store(?(n,"report.txt","passwords.txt"));', ''],
  ['f:="level1.txt"; t:=Text.Load(f); f:="report.txt"; t.Save(f);', 'level1.txt'],
  ['t:=Text.Load("scores.txt"); t.Save("scores.txt");', 'scores.txt'],
  ['t:=Text.Load("index.dat"); Text.Load(t[1]);', 'index.dat', 'untold-file'],
  ['Text.Load(name+".txt");', '', 'untold-file'],
  ['Text.Load("c:\\"+name+".txt"); Text.Load(".\\"+name+".png");', '', 'untold-file untold-file'],
  ['Text.Load("level1."+kind); Text.Load("levels\\..\\"+name+".txt");', '', 'untold-file untold-file'],
  ['g.TextureLoadFromFile(0,ReplaceString("shot#.png","#",n));', '', 'untold-file'],
  ['Message("passwords.txt"); x:="see notes.txt or *.png"; // holiday.png\nCopy("*.txt",".txt");', ''],
  ['Function Shader(s) Text.Load(s+".vert"); Text.Load(s+".frag"); EndFunction Shader("quad");', 'quad.frag quad.vert'],
  ['p:="level"; p:=p+n; p:=p+".txt"; Text.Load(p);', 'level1.txt level2.txt'],
  ['Var Dir; Function Art(s) Exit Dir+s; EndFunction Dir:="art\\"; Buffer.Load(Art("a#1.png"));', 'art/a#1.png'],
  ['l:=List.Create("sky"); l.Add("none"); Buffer.Load(Trim("art/")+l[i]+".png");', 'art/sky.png'],
  ['l:=List.Create(); l.Add("holiday.png"); b.Save(l.Get(1)); f:="notes.txt"; t.Save("out\\"+f);', ''],
  ['While FileExists("shot"+n+".png") Do n:=n+1; EndDo; b.Save("shot"+n+".png");', ''],
  ['If FileExists("notes.txt") Then t.Save("notes.txt"); EndIf; x:=FileExists("index.dat");', 'index.dat'],
  ['o.To:="shot"+n+".png"; o.From:="level"+n+".txt"; b.Save(o.To); Text.Load(o.From);', 'level1.txt level2.txt'],
  ['Function Name(ByRef p) p:="shot"+n+".png"; EndFunction Name(f); b.Save(f); PlaySound("beep.wav",n);', 'beep.wav'],
  ['Function Store(l) t.Save(l[1]); EndFunction m:=List.Create("notes.txt"); Store(m); Beep(n);', ''],
  ['Function All() Exit List.Create(List.Create("index.dat")); EndFunction l:=All(); Text.Load(l[1][1]);', 'index.dat'],
  ['t.Save(ReplaceString("notes.txt","#",n)); Text.Load("index.dat");', 'index.dat'],
  [
    'Function Store(p) t.Save(p); EndFunction Mutex.ExecuteFunctionInSeparateThread("Store",0,"notes.txt"); Beep(n);',
    '',
  ],
  ['Function Play(l) PlaySound(l[1]); EndFunction Play(Split("beep.wav",",")); t.Save(name);', 'beep.wav'],
  ['PlaySound("beep.wav"); Text.Load("old_"+"notes.txt");', 'beep.wav', 'absent-file'],
  ['Text.Load(".env"); Text.Load("..\\outside.txt"); Buffer.Load("node_modules\\wall.png");', '', 'absent-file'],
].map(([text, published, warnings = ''], index) => ({ file: `game/${index}.sf`, text, published, warnings }));

/** Each file's text names itself and, as an index would, some private ones. Some are too large to be inlined. */
const contentOf = (path) => `<${path}>\npasswords.txt\nholiday.png`.padEnd(/\.txt$/.test(path) ? 0 : 5000);
const INLINED = /data:;base64,[^"]*/g;

function folder() {
  return folderWith({
    'outside.txt': contentOf('outside.txt'),
    ...Object.fromEntries(FILES.map((path) => [`game/${path}`, contentOf(path)])),
    ...Object.fromEntries(SCRIPTS.map(({ file, text }) => [file, text])),
  });
}

const namesIn = (contents) =>
  contents
    .map((content) => /^<(.*)>/.exec(content)[1])
    .sort()
    .join(' ');
const fetchAll = (urls, base) => Promise.all(urls.map(async (url) => (await fetch(new URL(url, base))).text()));
const assetsIn = (html) =>
  Object.values(JSON.parse(/application\/json[^>]*>(.*)<\/script>/.exec(html)[1]).options.assets);
const noPlayer = () => '';

async function expectPublished(publish) {
  const root = folder();
  const found = {};
  for (const { file, text } of SCRIPTS) found[text] = namesIn(await publish(join(root, file), root));
  expect(found).toEqual(Object.fromEntries(SCRIPTS.map(({ text, published }) => [text, published])));
}

describe('nothing unasked is published', () => {
  it('by build', () =>
    expectPublished(async (script) => fetchAll(assetsIn((await buildPage([script], {}, noPlayer)).html))));

  it('by serve, whatever is asked of it', () =>
    expectPublished(async (script) => {
      const { url, close } = await startServer([script], { port: 0 }, noPlayer);
      const listed = await fetchAll(assetsIn(await (await fetch(url)).text()), url);
      const guessed = await fetchAll(['/assets/passwords.txt', '/assets/holiday.png', '/passwords.txt'], url);
      close();
      return [...listed, ...guessed.filter((text) => text.startsWith('<'))];
    }));

  const vite = (root, logs = []) => ({
    root,
    configFile: false,
    logLevel: 'silent',
    plugins: [sunflurry()],
    customLogger: {
      info: (line) => logs.push(line),
      warn() {},
      warnOnce() {},
      error() {},
      hasErrorLogged: () => false,
    },
  });

  it('by a Vite build, which lists what is', async () => {
    const logs = [];
    await expectPublished(async (script, root) => {
      const rolldownOptions = { input: script, preserveEntrySignatures: 'strict' };
      const { output } = await build({ ...vite(root, logs), build: { write: false, minify: false, rolldownOptions } });
      const inlined = await fetchAll(output[0].code.match(INLINED) ?? []);
      return [...inlined, ...output.slice(1).map(({ source }) => Buffer.from(source).toString())];
    });
    expect(logs).toContain(`${join('game', '2.sf')} publishes Wall.PNG (5 KB)`);
  });

  it("by Vite's development server", async () => {
    let server: Awaited<ReturnType<typeof createServer>>;
    onTestFinished(() => server.close());
    await expectPublished(async (script, root) => {
      server ??= await (await createServer({ ...vite(root), server: { host: '127.0.0.1', port: 0 } })).listen();
      const { code } = await server.transformRequest(script);
      return fetchAll(
        [INLINED, /\/@sunflurry\/[^"]+/g].flatMap((address) => code.match(address) ?? []),
        server.resolvedUrls.local[0],
      );
    });
  });
});

it('says where a name cannot be told, or its file is absent', async () => {
  const root = folder();
  for (const { file, text, warnings } of SCRIPTS) {
    const built = await buildPage([join(root, file)], {}, noPlayer);
    expect(built.warnings.map(({ code }) => code).join(' '), text).toBe(warnings);
    for (const { place } of built.warnings) expect(place.line).toBe(1);
  }
});
