import { HOST_EVENT, type HostModule, LIBRARY_API } from '../../interpreter/embedding/host-module.ts';
import * as libraryApi from '../../interpreter/embedding/library-api.ts';
import { ScriptError } from '../../interpreter/errors.ts';

/** A host module, bundled for a page. */
export interface PageHost {
  file: string;
  code: string;
}

/** Runs the module anew, so that no run sees what another left in it. */
export async function loadHost({ file, code }: PageHost): Promise<HostModule | undefined> {
  let host: HostModule | undefined;
  const receive = (event: Event): void => {
    host = (event as CustomEvent<HostModule>).detail;
  };
  const address = URL.createObjectURL(new Blob([code], { type: 'text/javascript' }));
  Object.assign(globalThis, { [LIBRARY_API]: libraryApi });
  addEventListener(HOST_EVENT, receive);
  try {
    await import(/* @vite-ignore */ address);
    return host;
  } catch (cause) {
    throw new ScriptError('host', `${file} fails as it loads in the browser: ${Object(cause).message ?? cause}`);
  } finally {
    removeEventListener(HOST_EVENT, receive);
    URL.revokeObjectURL(address);
  }
}
