// README.md in this folder has the credit, and how the files were made.

export type BundledFamily = 'Arimo' | 'Cousine' | 'Tinos';

interface StandIn {
  /** Fonts whose widths it has. */
  twins: string[];
  /** Other fonts of its kind. */
  lookAlikes: string[];
}

/** The fonts that each family stands in for, in lower case. Arimo also takes every other name. */
export const STAND_INS: Record<BundledFamily, StandIn> = {
  Arimo: { twins: ['arimo', 'arial', 'arial cyr', 'helvetica', 'liberation sans', 'sans-serif'], lookAlikes: [] },
  Cousine: {
    twins: ['cousine', 'courier new', 'courier new cyr', 'courier', 'liberation mono', 'monospace'],
    lookAlikes: ['consolas', 'lucida console', 'fixedsys', 'dejavu sans mono', 'menlo', 'monaco'],
  },
  Tinos: {
    twins: ['tinos', 'times new roman', 'times new roman cyr', 'times', 'liberation serif', 'serif'],
    lookAlikes: ['georgia', 'cambria', 'garamond', 'book antiqua', 'palatino linotype', 'ms serif', 'dejavu serif'],
  },
};

export const BUNDLED_FAMILIES = Object.keys(STAND_INS) as BundledFamily[];

/** A font that has every character, 16 em wide. Measuring with it last in a list tells what the others lack. */
export const ABSENT_FAMILY = 'SunFlurry Absent';

/** `file` lies in this folder, which the package ships. */
export interface BundledFace {
  file: string;
  family: string;
  bold: boolean;
  italic: boolean;
}

export function standInFor(font: string): { family: BundledFamily; sameWidths: boolean } {
  const name = font.toLowerCase();
  const twin = name === '' ? 'Arimo' : BUNDLED_FAMILIES.find((family) => STAND_INS[family].twins.includes(name));
  const lookAlike = BUNDLED_FAMILIES.find((family) => STAND_INS[family].lookAlikes.includes(name));
  return { family: twin ?? lookAlike ?? 'Arimo', sameWidths: twin !== undefined };
}

/** The name that a family is registered under, which no installed font has. */
export function cssName(family: BundledFamily): string {
  return `SunFlurry ${family}`;
}

/** Arimo is loaded for any text, so the font that finds missing characters comes with it. */
export function facesOf(family: BundledFamily): BundledFace[] {
  const faces = ['regular', 'bold', 'italic', 'bold-italic'].map((style) => ({
    file: `${family.toLowerCase()}-${style}.woff2`,
    family: cssName(family),
    bold: style.includes('bold'),
    italic: style.includes('italic'),
  }));
  return family === 'Arimo'
    ? [...faces, { file: 'absent.woff2', family: ABSENT_FAMILY, bold: false, italic: false }]
    : faces;
}
