import { ScriptError } from '../interpreter/errors.ts';

/** The package is optional, and slow enough to load that only a run which needs it does. */
export function loadCanvasPackage(purpose: string): Promise<typeof import('@napi-rs/canvas')> {
  return import('@napi-rs/canvas').catch((cause) => {
    const message = `${purpose} needs the package @napi-rs/canvas, which did not load. Run: npm install @napi-rs/canvas`;
    throw new ScriptError('graphics', message, { cause });
  });
}
