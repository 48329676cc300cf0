import { ScriptError } from '../../interpreter/errors.ts';
import type { FontRequest, GlyphHost } from '../host.ts';
import { ABSENT_FAMILY, BUNDLED_FAMILY } from './fonts/bundled-font.ts';
import type { HostOptions, SuppliedFont } from './host-options.ts';

/** What differs between hosts in drawing text. The faces of `BUNDLED_FACES` are already registered. */
export interface FontPlatform {
  createContext(width: number, height: number): CanvasRenderingContext2D;
  /** Registers a face under its `family`. Gives a function that removes it, and fails when the file is damaged. */
  register(font: SuppliedFont): (() => void) | Promise<() => void>;
}

const PROBE_SIZE = 10;
const ABSENT_WIDTH = 15 * PROBE_SIZE;

/** The fonts of one script: the one that it names if it was supplied, the bundled one, then the others supplied. */
export class Glyphs implements GlyphHost {
  private readonly platform: FontPlatform;
  private readonly systemFonts: boolean;
  /** Fonts are registered for a whole page or process, so each script's get names that no other can guess. */
  private readonly aliases = new Map<string, string>();
  private readonly removers: (() => void)[] = [];
  private probe: CanvasRenderingContext2D | undefined;

  private constructor(platform: FontPlatform, systemFonts: boolean) {
    this.platform = platform;
    this.systemFonts = systemFonts;
  }

  static async open(platform: FontPlatform, { fonts = [], systemFonts = false }: HostOptions): Promise<Glyphs> {
    const glyphs = new Glyphs(platform, systemFonts);
    for (const font of fonts) await glyphs.add(font);
    return glyphs;
  }

  createContext(width: number, height: number): CanvasRenderingContext2D {
    return this.platform.createContext(width, height);
  }

  families({ family }: FontRequest, character: string): string | undefined {
    const installed = this.systemFonts ? family.replace(/["\\\p{Cc}]/gu, '') : undefined;
    const names = [this.aliases.get(family.toLowerCase()) ?? installed, BUNDLED_FAMILY, ...this.aliases.values()];
    const list = [...new Set(names)].flatMap((name) => (name ? `"${name}"` : [])).join(', ');
    if (this.systemFonts) return list;
    this.probe ??= this.createContext(1, 1);
    this.probe.font = `${PROBE_SIZE}px ${list}, "${ABSENT_FAMILY}"`;
    return this.probe.measureText(character).width < ABSENT_WIDTH ? list : undefined;
  }

  dispose(): void {
    for (const remove of this.removers.splice(0)) remove();
  }

  private async add(font: SuppliedFont): Promise<void> {
    const name = font.family.toLowerCase();
    const family = this.aliases.get(name) ?? `sunflurry-${Math.random().toString(36).slice(2)}`;
    this.aliases.set(name, family);
    try {
      this.removers.push(await this.platform.register({ ...font, family }));
    } catch (cause) {
      this.dispose();
      throw new ScriptError('file', `The font "${font.family}" is damaged, or is not a font file.`, { cause });
    }
  }
}
