import { fromBase64 } from '@exodus/bytes/base64.js';
import { checkFileSize, fileNotFound, pathKey, pathParts } from '../gi-bindings/script/paths.ts';
import type { Files } from '../interpreter/host.ts';
import { fetchBytes } from './fetch-bytes.ts';

export interface FileAddresses {
  /** The address of each file that the script may read, by path. Paths match in any letter case. */
  assets?: Record<string, string | URL>;
  /** A folder, or a file in it, under which the script may read everything. Letter case is up to the server. */
  baseUrl?: string | URL;
}

const BASE64_ADDRESS = /^data:;base64,/;

/** Files read by URL. A script never chooses an address outside those that it was given. */
export class UrlFiles implements Pick<Files, 'read'> {
  private readonly assets: Map<string, string | URL>;
  private readonly baseUrl: URL | undefined;
  private readonly signal: AbortSignal;

  constructor({ assets = {}, baseUrl }: FileAddresses, signal: AbortSignal) {
    this.assets = new Map(Object.entries(assets).map(([path, url]) => [pathKey(path), url]));
    this.baseUrl = baseUrl === undefined ? undefined : new URL(baseUrl, globalThis.document?.baseURI ?? location.href);
    this.signal = signal;
  }

  read(path: string, maxBytes: number): Uint8Array | Promise<Uint8Array> {
    const under = this.baseUrl && new URL(pathParts(path).map(encodeURIComponent).join('/'), this.baseUrl);
    const url = this.assets.get(pathKey(path)) ?? under;
    if (url === undefined) throw fileNotFound(path, " among the page's assets");
    const header = typeof url === 'string' ? BASE64_ADDRESS.exec(url) : null;
    // Fetching it takes a millisecond however small it is, and a Content-Security-Policy may forbid that.
    if (header) {
      const bytes = fromBase64(header.input.slice(header[0].length));
      checkFileSize(path, bytes.length, maxBytes);
      return bytes;
    }
    return fetchBytes(url, path, (size) => checkFileSize(path, size, maxBytes), this.signal);
  }
}
