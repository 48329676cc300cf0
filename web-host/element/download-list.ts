import { element } from './dom.ts';

const LINKS_KEPT = 200;

/** An address for bytes that a browser saves and never shows, whatever they hold. Revoke it after use. */
export function downloadUrl(content: Uint8Array | string): string {
  return URL.createObjectURL(new Blob([content as BlobPart], { type: 'application/octet-stream' }));
}

/** A link for each file that a script has saved. Nothing is downloaded until the user asks. */
export class DownloadList {
  private readonly container: HTMLElement;
  private readonly links = new Map<string, HTMLAnchorElement>();

  constructor(container: HTMLElement) {
    this.container = container;
  }

  offer(path: string, bytes: Uint8Array): void {
    const link = this.links.get(path) ?? this.add(path);
    // The bytes are copied only for a file that is wanted, as a script may save one every frame.
    link.onpointerdown = link.onclick = (): void => {
      URL.revokeObjectURL(link.href);
      link.href = downloadUrl(bytes);
    };
  }

  clear(): void {
    for (const path of this.links.keys()) this.remove(path);
  }

  private add(path: string): HTMLAnchorElement {
    const [oldest] = this.links.keys();
    if (this.links.size >= LINKS_KEPT) this.remove(oldest);
    const link = element('a', { href: '#', download: path.replace(/.*\//, '') }, path);
    this.links.set(path, link);
    return this.container.appendChild(link);
  }

  private remove(path: string): void {
    const link = this.links.get(path) as HTMLAnchorElement;
    URL.revokeObjectURL(link.href);
    link.remove();
    this.links.delete(path);
  }
}
