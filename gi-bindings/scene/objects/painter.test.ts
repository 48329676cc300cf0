import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { fuzzRuns } from '../../../lang/test-support/fuzz.ts';
import { createScript, runScript } from '../../../node-host/create-script.ts';
import { describeInBothHosts } from '../../test-support/both-hosts.ts';
import { pixelScene } from '../../test-support/pixel-scene.ts';
import { countPixels, differingPixels, sketch } from '../../test-support/pixels.ts';
import { asDirectCalls, asObjects, randomScene } from '../../test-support/random-scene.ts';
import { Graphics } from '../graphics.ts';

const merged = (render, script) => render(`Function Prepare() EndFunction ${script.replace('Prepare(g)', '')}`);
const unmerged = (script) =>
  runScript(script, {
    functions: {
      Prepare: (gi) => {
        gi.context.device.merging = false;
      },
    },
  });

describeInBothHosts('random trees of random models', (render, host) => {
  it('draw what the same direct calls draw', { timeout: 3_600_000 }, async () => {
    let drawn = 0;
    const property = fc.asyncProperty(randomScene, async (scene) => {
      const [objects, direct] = [asObjects(scene), asDirectCalls(scene)];
      const { picture } = await (host === 'headless' ? unmerged(direct) : merged(render, direct));
      drawn += countPixels(picture, ([red, green, blue]) => red + green + blue > 0);
      expect(differingPixels((await merged(render, objects)).picture, picture, 1)).toBe(0);
      if (host === 'headless') expect(differingPixels((await unmerged(objects)).picture, picture, 1)).toBe(0);
    });
    const runs = fuzzRuns(host === 'headless' ? 20 : 6);
    await fc.assert(property, runs);
    expect(drawn / runs.numRuns).toBeGreaterThan(100);
  });
});

describe('many objects', () => {
  /** The draws and uploads of each frame after the first. */
  async function costs(setUp, eachFrame) {
    const script = createScript(`${pixelScene()} all := List.Create(); n := 0;
      For i := 1 To 5000 Do all.Add(Put(g, "", ?(i mod 2, red, blue), i mod 8)); EndDo; ${setUp}
      While 1 Do g.InitiateRedraw(); n := n + 1; ${eachFrame} EndDo;`);
    try {
      await script.step(3);
      const { counts } = script.runtime.service(Graphics).main.context.device;
      const before = { ...counts };
      await script.step(10);
      return Object.fromEntries(Object.keys(counts).map((name) => [name, (counts[name] - before[name]) / 10]));
    } finally {
      script.dispose();
    }
  }

  it('at rest cost one draw and no upload', async () => {
    expect(await costs('', '')).toEqual({ draws: 1, uploads: 0, compiles: 0 });
  });

  it('in motion cost one draw and one upload', async () => {
    const move = 'For i := 1 To 5000 Do all[i].MoveRotateAndScale(, n / 100); EndDo;';
    expect(await costs('', move)).toEqual({ draws: 1, uploads: 1, compiles: 0 });
  });

  it('merge anew only the neighbours of a model that is refilled', async () => {
    const { draws, uploads } = await costs('all[2500].Model(green);', 'green.Buffer.AddValues(4, 104, n / 100);');
    expect({ draws, uploads }).toEqual({ draws: 10, uploads: 4 });
  });

  it('show each model that is refilled or exchanged, with the colours that later ones inherit', async () => {
    const start = `${pixelScene()} all := List.Create(); plain := Square(1, 1, 1); plain.Buffer.AddValues(0, 4, GIModel.OP_NORMAL);
      For i := 1 To 1200 Do all.Add(Put(g, "", ?(i = 512, green, ?(i = 1, red, plain)), ?(i = 511, 1, ?(i = 513, 2, ?(i = 1200, 3, 0))))); EndDo;
      Frame(); green.Buffer.AddValues(4, 104, 1); Frame();`;
    const row = async (script) => sketch((await runScript(`${start} ${script}`)).picture)[0];
    expect(await row('')).toBe('yryy....');
    expect(await row('all[1100].Model(blue); Frame(); all[1].Model(blue); Frame();')).toBe('bbyb....');
  });

  it('are followed by any number of texts in one font as one more draw', async () => {
    const texts = 'For i := 1 To 50 Do g.RenderText("No. " + i, "Arial,9,," + i, 0, i, i, 0, "1,1"); EndDo;';
    expect((await costs('', texts)).draws).toBe(2);
  });

  it('stay at rest beside a moving object with a handler', async () => {
    const setUp = 'Function Draw() EndFunction hero := g.AddObject(); hero.LinkEvent("OnDraw", "Draw");';
    expect(await costs(setUp, 'hero.MoveRotateAndScale(n);')).toEqual({ draws: 1, uploads: 0, compiles: 0 });
  });

  it('follow a parent that a handler moves, or that comes back from another tree', async () => {
    const start = `${pixelScene()} parent := g.AddObject(); For i := 1 To 20 Do Put(parent, "", red); EndDo;`;
    const row = async (script) => sketch((await runScript(`${start} ${script} Frame();`)).picture)[0];
    const mover = `Function Move() parent.MoveRotateAndScale(3); EndFunction
      first := g.AddObject(); first.SetParent(parent); first.LinkEvent("OnDraw", "Move"); Put(parent, "", blue, 1); Frame();`;
    expect(await row(mover)).toBe('...rb...');
    expect(await row('Frame(); parent.SetParent(Nothing); parent.MoveRotateAndScale(5); parent.SetParent(g);')).toBe(
      '.....r..',
    );
  });

  it('free what was kept for dropped models and trees', async () => {
    const script = `${pixelScene()} Frame();
      For turn := 1 To 1500 Do
        tree := g.AddTree(); model := Square(1, 1, 0);
        For i := 1 To 16 Do Put(tree, "", model); EndDo;
        tree.DrawObject();
      EndDo;`;
    expect(sketch((await runScript(script, { limits: { glResources: 2500 } })).picture)).toEqual(['y.......']);
  });
});
