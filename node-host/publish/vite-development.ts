// What the plugin does only under Vite's development server.
import type { ViteDevServer } from 'vite';
import { Inputs } from '../watching.ts';
import { ServedAssets } from './vite-assets.ts';

const ERROR_EVENT = 'sunflurry:error';
/** Saving a file, or unpacking many, gives a burst of events. */
const SETTLING_MILLISECONDS = 50;

/** Code for a function that shows a script's run-time error in Vite's overlay. */
export const REPORT_ERRORS = `(message) => import.meta.hot?.send('${ERROR_EVENT}', String(message))`;

export class Development {
  readonly assets: ServedAssets;
  private readonly server: ViteDevServer;
  private readonly inputsById = new Map<string, Inputs>();

  constructor(server: ViteDevServer) {
    this.server = server;
    this.assets = new ServedAssets(server);
    let timer: NodeJS.Timeout | undefined;
    server.watcher.on('all', () => {
      clearTimeout(timer);
      timer = setTimeout(() => this.reloadOutdated(), SETTLING_MILLISECONDS).unref();
    });
    server.ws.on(ERROR_EVENT, (message: string, client) => client.send({ type: 'error', err: { message, stack: '' } }));
  }

  /** Gives the record of what the module `id` is made from. When any of it changes, the page reloads. */
  watch(id: string, folder: string): Inputs {
    const inputs = new Inputs();
    this.inputsById.set(id, inputs);
    this.server.watcher.add(folder);
    return inputs;
  }

  private reloadOutdated(): void {
    const outdated = [...this.inputsById].filter(([, inputs]) => inputs.haveChanged());
    for (const [id] of outdated) {
      this.inputsById.delete(id);
      for (const { moduleGraph } of Object.values(this.server.environments)) {
        const module = moduleGraph.getModuleById(id);
        if (module) moduleGraph.invalidateModule(module);
      }
    }
    if (outdated.length > 0) this.server.ws.send({ type: 'full-reload' });
  }
}
