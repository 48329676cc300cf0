import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { startPrivateDisplay } from '../../../node-host/gl/private-display.ts';

const START_MILLISECONDS = 90_000;

/** A browser or its driver, with a display and a home folder of its own. */
export class BrowserProcess {
  readonly home = mkdtempSync(join(tmpdir(), 'browser-'));
  private ended: Promise<unknown> | undefined;
  private group: number | undefined;

  /** Gives what `connect` gives, once that stops failing. */
  async start<Connection>(command: string, args: string[], connect: () => Promise<Connection>): Promise<Connection> {
    const env = { PATH: process.env.PATH, HOME: this.home, DISPLAY: (await startPrivateDisplay('1280x1024')).name };
    const child = spawn(command, args, { env, stdio: 'ignore', detached: true });
    await once(child, 'spawn');
    this.group = child.pid;
    this.ended = once(child, 'exit');
    for (const deadline = Date.now() + START_MILLISECONDS; ; await setTimeout(100)) {
      try {
        return await connect();
      } catch (cause) {
        if (Date.now() < deadline && child.exitCode === null) continue;
        await this.stop();
        throw new Error(`${command} did not start.`, { cause });
      }
    }
  }

  async stop(): Promise<void> {
    try {
      if (this.group) process.kill(-this.group, 'SIGKILL');
    } catch {
      // It has ended by itself.
    }
    await this.ended;
    rmSync(this.home, { recursive: true, force: true, maxRetries: 5 });
  }
}
