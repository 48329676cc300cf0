// Runs in Chromium.
import { median } from '../measure.ts';
import { ourObjects, ourTriangles } from './ours.ts';
import { p5Triangles } from './p5-scenes.ts';
import type { Scene } from './scene.ts';
import { threeInstances, threeMeshes } from './three-scenes.ts';

const SCENES = { ourTriangles, p5Triangles, ourObjects, threeMeshes, threeInstances };
const WARM_UP = 15;
const FRAMES = 41;

export type SceneName = keyof typeof SCENES;

/** Medians in milliseconds, and a digest of the last picture. */
export interface FrameTimes {
  script: number;
  finished: number;
  last: string;
}

async function digest(pixels: Uint8Array): Promise<string> {
  if (!pixels.some((channel, at) => at % 4 !== 3 && channel !== 0)) throw new Error('A scene drew nothing.');
  return String(new Uint8Array(await crypto.subtle.digest('SHA-1', pixels as BufferSource)));
}

export async function timeFrames(name: SceneName): Promise<FrameTimes> {
  const scene: Scene = await SCENES[name]();
  const script: number[] = [];
  const finished: number[] = [];
  let last = '';
  for (let frame = 1; frame <= FRAMES; frame++) {
    await new Promise(requestAnimationFrame);
    const start = performance.now();
    await scene.draw(frame);
    const drawn = performance.now();
    const pixels = scene.finish();
    if (frame > WARM_UP) {
      finished.push(performance.now() - start);
      script.push(drawn - start);
    }
    if (frame === FRAMES) last = await digest(pixels);
  }
  return { script: median(script), finished: median(finished), last };
}
