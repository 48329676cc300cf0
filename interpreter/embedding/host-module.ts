import type { InterpreterOptions } from '../options.ts';

/** The default export of the module that `--host` names: what it adds to every script. */
export type HostModule = Pick<InterpreterOptions, 'functions' | 'globals' | 'libraries'>;

/** The global through which a bundled host module reaches the running host's own classes. */
export const LIBRARY_API = 'sunflurryLibraryApi';

/** The event with which it announces itself in a page. */
export const HOST_EVENT = 'sunflurry-host';

/** `options` win over the module. */
export function withHost<Options extends HostModule>(options: Options, host: HostModule = {}): Options {
  return {
    ...options,
    functions: { ...host.functions, ...options.functions },
    globals: { ...host.globals, ...options.globals },
    libraries: [...(host.libraries ?? []), ...(options.libraries ?? [])],
  };
}
