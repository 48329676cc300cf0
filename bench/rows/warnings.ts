import { packagePath } from '../../node-host/package-root.ts';
import { builtNode } from '../built.ts';
import { milliseconds, printTable } from '../report.ts';

const loop = (setUp: string, frame: string): string => `g:=GI.Init(Form.Window); ${setUp}
  While 1 Do g.glClear(g.GL_COLOR_BUFFER_BIT); ${frame} g.InitiateRedraw(); EndDo;`;

/** The calls that the watcher is closest to, each as densely as a script can make them. */
const SCRIPTS = {
  'Small blocks': loop(
    '',
    'For i:=1 To 3000 Do g.glBegin(g.GL_LINES); g.glVertex2f(0,0); g.glVertex2f(0.1,i/3000); g.glEnd(); EndDo;',
  ),
  'A uniform for each draw': loop(
    'p:=g.ShaderProgramAdd(g.ShaderAdd(1,"uniform float k; void main() { gl_FragColor=vec4(k); }")); g.ShaderProgramUse(p);',
    'For i:=1 To 100 Do g.ShaderProgramSetVariable(p,"k",1,i/100); g.glRectf(0,0,0.1,0.1); EndDo;',
  ),
};
const SAMPLES = ['gear', 'tetris'];
/** One of these frames is searched for slips. */
const FRAMES = 256;
const ROUNDS = 11;
const BOUND = 3;

/** What watching for mistakes adds to a correct script's frame. Each side's best round counts, in processor time. */
export async function warnings(): Promise<void> {
  const { createScript, loadScript } = await builtNode();
  const inputs = [
    ...Object.entries(SCRIPTS),
    ...SAMPLES.map((name) => [name, loadScript(packagePath('samples', name, `${name}.sf`))] as const),
  ];
  const rows: string[][] = [];
  let worst = Number.NEGATIVE_INFINITY;
  for (const [name, input] of inputs) {
    const onDiagnostic = ({ message }: { message: string }): never => {
      throw new Error(`${name} is not a correct script: ${message}`);
    };
    const scripts = [false, true].map((diagnose) =>
      createScript(input, { width: 64, height: 64, diagnose, onDiagnostic }),
    );
    const times: number[][] = [[], []];
    for (const script of scripts) await script.step(2 * FRAMES);
    for (let round = 0; round < ROUNDS; round++) {
      for (const side of round % 2 ? [0, 1] : [1, 0]) {
        const before = process.cpuUsage();
        await scripts[side].step(FRAMES);
        scripts[side].readPixels();
        const { user, system } = process.cpuUsage(before);
        times[side].push((user + system) / 1000 / FRAMES);
      }
    }
    for (const script of scripts) script.dispose();
    const [off, on] = times.map((each) => Math.min(...each));
    const added = 100 * (on / off - 1);
    worst = Math.max(worst, added);
    rows.push([name, milliseconds(off), milliseconds(on), `${added.toFixed(1)}%`]);
  }
  printTable('A frame with and without warnings, ms', ['Script', 'Off', 'On', 'Added'], rows);
  console.log(`- The most added: ${worst.toFixed(1)}%; bound ${BOUND}% ${worst <= BOUND ? 'met' : '**missed**'}`);
}
