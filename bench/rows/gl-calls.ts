import { createHash } from 'node:crypto';
import * as gl from '../../gi-bindings/opengl/commands.ts';
import { COLOR_BUFFER_BIT, TRIANGLES } from '../../gi-bindings/opengl/constants.generated.ts';
import type { Gi } from '../../gi-bindings/scene/gi.ts';
import { createScript } from '../../node-host/index.ts';
import { type NumberFunctions, peerInterpreters } from '../interpreters.ts';
import { race } from '../measure.ts';
import { printAgainstPeers } from '../report.ts';

// 150,000 coloured vertices. Most lie outside the picture, so that checking it takes little time.
const OURS = `
  aGI:=GI.Init(,,64,64);
  Function Draw(aGI)
    For i:=0 To 149999 Do
      shade:=i/150000;
      aGI.glColor3f(shade,0.5,1-shade);
      aGI.glVertex2f(i*0.01-1,i mod 3-1);
    EndDo;
  EndFunction`;
const THEIRS = {
  lua: `
    local color, vertex = color, vertex
    for i = 0, 149999 do
      local shade = i / 150000
      color(shade, 0.5, 1 - shade)
      vertex(i * 0.01 - 1, i % 3 - 1)
    end
    return 0`,
  js: `((color, vertex) => {
    for (let i = 0; i < 150000; i++) {
      const shade = i / 150000;
      color(shade, 0.5, 1 - shade);
      vertex(i * 0.01 - 1, (i % 3) - 1);
    }
    return 0;
  })(color, vertex)`,
};

/** A loop of glColor and glVertex calls. Every interpreter feeds the same OpenGL layer, ours. */
export async function glCalls(): Promise<void> {
  const script = createScript(OURS);
  await script.run();
  const gi = script.get('aGI') as Gi;
  const { context } = gi;
  const functions: NumberFunctions = {
    color: (red, green, blue) => gl.color(context, red, green, blue, 1),
    vertex: (x, y) => gl.vertex(context, x, y, 0, 1),
  };
  const around = {
    prepare: (): void => {
      gl.clear(context, COLOR_BUFFER_BIT);
      gl.begin(context, TRIANGLES);
    },
    result: (): string => {
      gl.end(context);
      return createHash('sha1')
        .update(script.readPixels()?.data ?? '')
        .digest('hex');
    },
  };
  const peers = (await peerInterpreters()).map(({ name, run, language }) => ({
    name,
    run: () => run(THEIRS[language], functions),
    ...around,
  }));
  const times = await race('GL calls', [{ name: 'ours', run: () => script.call('Draw', gi), ...around }, ...peers]);
  script.dispose();
  printAgainstPeers('300,000 glColor and glVertex calls', times, 10);
}
