import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { packagePath } from '../package-root.ts';
import { type FolderContents, folderWith, writeFiles } from './folders.ts';

export interface Outcome {
  code: number | null;
  out: string;
  err: string;
}

/** A temporary folder that goes away with the current test, and commands run in it with no display. */
export class Sandbox {
  readonly root: string;
  readonly env: NodeJS.ProcessEnv = { ...process.env, DISPLAY: undefined, FORCE_COLOR: undefined, NO_COLOR: '1' };

  constructor(files: FolderContents = {}) {
    this.root = folderWith(files);
  }

  path(name: string): string {
    return join(this.root, name);
  }

  write(files: FolderContents): void {
    writeFiles(this.root, files);
  }

  has(name: string): boolean {
    return existsSync(this.path(name));
  }

  text(name: string): string {
    return readFileSync(this.path(name), 'utf8');
  }

  list(folder = '.'): string[] {
    return readdirSync(this.path(folder), { recursive: true, encoding: 'utf8' }).sort();
  }

  /** Makes this a user's project, with the built package and its usual companions installed. */
  installPackage(): void {
    mkdirSync(this.path('node_modules'));
    symlinkSync(packagePath(), this.path('node_modules/sunflurry-host'));
    for (const name of ['vite', 'vitest', 'tsx', '@types']) {
      symlinkSync(packagePath('node_modules', name), this.path(`node_modules/${name}`));
    }
    this.write({ 'package.json': '{"type":"module"}' });
  }

  startNode(...args: string[]): ChildProcess {
    const child = spawn(process.execPath, args, { cwd: this.root, env: this.env });
    onTestFinished(() => void child.kill('SIGKILL'));
    return child;
  }

  /** Starts the built command, which `npm test` keeps fresh. */
  start(...args: string[]): ChildProcess {
    return this.startNode(packagePath('dist', 'node', 'cli.js'), ...args);
  }

  sunflurry(...args: string[]): Promise<Outcome> {
    return outcomeOf(this.start(...args));
  }
}

export async function outcomeOf(child: ChildProcess): Promise<Outcome> {
  const text = { out: '', err: '' };
  child.stdout?.setEncoding('utf8').on('data', (chunk) => {
    text.out += chunk;
  });
  child.stderr?.setEncoding('utf8').on('data', (chunk) => {
    text.err += chunk;
  });
  const [code] = await once(child, 'close');
  return { code, ...text };
}
