// The entry `sunflurry-host/node`.

export type { Picture } from '../gi-bindings/host.ts';
export type { RunResult } from '../gi-bindings/script/run-once.ts';
export type { Script } from '../gi-bindings/script/script.ts';
export { ScriptFailure } from '../interpreter/errors.ts';
export { createScript, type NodeOptions, type RunOptions, runScript } from './create-script.ts';
export { loadPicture, savePicture } from './picture-files.ts';
export { createPool, type Pool, type PoolOptions, type PoolRunOptions } from './pool/script-pool.ts';
export { type FilePath, type LoadOptions, readSources as loadScript } from './sources.ts';
export { type Comparison, comparePictures, type Tolerance } from './testing/compare-pictures.ts';
