import { createReadStream } from 'node:fs';
import type { ServerResponse } from 'node:http';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { staysInside } from '../project/disk-tree.ts';

const HEADERS = {
  'cache-control': 'no-store',
  'cross-origin-resource-policy': 'same-origin',
  'x-content-type-options': 'nosniff',
};

export function encodePath(path: string): string {
  return path.split('/').map(encodeURIComponent).join('/');
}

export function answer(response: ServerResponse, status: number, type: string): ServerResponse {
  return response.writeHead(status, { ...HEADERS, 'content-type': type });
}

export function refuse(response: ServerResponse, status: number, reason: string): void {
  answer(response, status, 'text/plain; charset=utf-8').end(reason);
}

/** Answers with a file that was listed for publishing. */
export async function sendAsset(response: ServerResponse, asset?: { folder: string; path: string }): Promise<void> {
  // It is checked again, as it may have been replaced by a link since it was listed.
  if (!asset || !staysInside(asset.folder, asset.path))
    return refuse(response, 404, "It is not one of the script's assets.");
  await pipeline(createReadStream(join(asset.folder, asset.path)), answer(response, 200, 'application/octet-stream'));
}
