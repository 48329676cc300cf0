import type { Picture } from '../../gi-bindings/host.ts';
import type { FileContents } from '../../gi-bindings/script/memory-files.ts';
import { runScript } from '../../node-host/index.ts';
import { ChromiumHost } from '../../web-host/test-support/chromium-host.ts';

export interface Renderer {
  host: 'headless' | 'chromium';
  /** Rejects when the script fails or makes no picture. */
  render(script: string, files?: FileContents): Promise<{ picture: Picture; messages: string[] }>;
  close(): Promise<void>;
}

/** Runs any number of scripts in this process, or in one browser. */
export async function openRenderer(inChromium = false): Promise<Renderer> {
  const chromium = inChromium ? await ChromiumHost.open() : undefined;
  return {
    host: chromium ? 'chromium' : 'headless',
    async render(script, files = {}) {
      const result: { picture?: Picture; messages: string[]; failure?: string } = await (chromium
        ? chromium.run(script, { files })
        : runScript(script, { files }));
      if (result.failure || !result.picture) throw new Error(result.failure ?? 'The script made no picture.');
      return { picture: result.picture, messages: result.messages };
    },
    close: async () => chromium?.close(),
  };
}
