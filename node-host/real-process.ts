import { runInThisContext } from 'node:vm';

/** Jest gives each test file a copy of `process`, whose variables and events native code never sees. */
export const realProcess: NodeJS.Process = runInThisContext('process');
