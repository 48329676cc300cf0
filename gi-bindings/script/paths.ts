import { ScriptError } from '../../interpreter/errors.ts';

const LONGEST_PATH = 1024;

function refuse(path: string, why: string): never {
  throw new ScriptError('file', `The path "${path.slice(0, LONGEST_PATH)}" ${why}.`);
}

/**
 * The folders and file name of a path that a script wrote, under whichever folder the host allows.
 * A drive or root stands for that folder: `c:\a\b.png`, `\a\b.png` and `a/b.png` are all `a`, `b.png`.
 */
export function pathParts(path: string): string[] {
  if (path.length > LONGEST_PATH) refuse(path, 'is too long');
  const parts: string[] = [];
  for (const written of path.replace(/^([\\/]{2}[?.][\\/])?[a-z]:/i, '').split(/[\\/]/)) {
    if (written === '..') {
      if (parts.pop() === undefined) refuse(path, 'leads outside the folders that the script may use');
      continue;
    }
    // Windows drops dots and spaces at the end of a name.
    const name = written.replace(/[. ]+$/, '');
    if (/[\p{Cc}<>:"|?*]/u.test(name)) refuse(path, 'has a character that a file name cannot have');
    if (/^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i.test(name)) refuse(path, 'names a device');
    if (name.startsWith('.')) refuse(path, 'names a hidden file or folder, which scripts may not use');
    if (name !== '') parts.push(name);
  }
  if (parts.length === 0 || /[\\/]$/.test(path)) refuse(path, 'has no file name');
  return parts;
}

/** The form in which file names are compared: any letter case, and `й` stored as one character or as two. */
export function foldName(name: string): string {
  return name.normalize().toLowerCase();
}

/** The same text for all the ways to write one path. */
export function pathKey(path: string): string {
  return foldName(pathParts(path).join('/'));
}

export function fileNotFound(path: string, where = ''): ScriptError {
  return new ScriptError('file', `The file "${path}" is not found${where}.`);
}

/** `maxBytes` is the limit that `Files.read` is given. */
export function checkFileSize(path: string, size: number, maxBytes: number): void {
  if (size <= maxBytes) return;
  throw new ScriptError('limit', `The limit bufferSize (${maxBytes} bytes) is exceeded: "${path}" has ${size}.`);
}
