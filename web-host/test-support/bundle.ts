import { build, type Rolldown } from 'vite';

/** Bundles a module from source into one classic script, which puts its exports in `globalName`. */
export async function bundleForBrowser(entry: string, globalName: string): Promise<string> {
  const [{ output }] = (await build({
    configFile: false,
    logLevel: 'error',
    publicDir: false,
    build: { write: false, minify: false, target: 'es2023', lib: { entry, name: globalName, formats: ['iife'] } },
  })) as Rolldown.RolldownOutput[];
  return output[0].code;
}
