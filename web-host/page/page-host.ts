import { HOST_EVENT, type HostModule, LIBRARY_API } from '../../interpreter/embedding/host-module.ts';
import * as libraryApi from '../../interpreter/embedding/library-api.ts';

/** The host module, which a module script announces after this one has run. Rejects when that script fails. */
export function pageHost(): Promise<HostModule> {
  Object.assign(globalThis, { [LIBRARY_API]: libraryApi });
  return new Promise((resolve, reject) => {
    addEventListener(HOST_EVENT, (event) => resolve((event as CustomEvent).detail), { once: true });
    addEventListener('error', ({ message }) => reject(new Error(`The host module fails as it loads: ${message}`)), {
      once: true,
    });
  });
}
