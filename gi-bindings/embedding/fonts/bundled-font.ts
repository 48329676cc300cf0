/** Arimo, which has Arial's widths. README.md in this folder has its credit and how it was cut. */
export const BUNDLED_FAMILY = 'SunFlurry Arimo';

/** The four faces. Each `file` lies in this folder, and in `dist/fonts/` of the package. */
export const BUNDLED_FACES = [
  { file: 'arimo-regular.woff2', bold: false, italic: false },
  { file: 'arimo-bold.woff2', bold: true, italic: false },
  { file: 'arimo-italic.woff2', bold: false, italic: true },
  { file: 'arimo-bold-italic.woff2', bold: true, italic: true },
] as const;

const CHARACTERS = new RegExp(
  '^[\u0020-\u007e\u00a0-\u017f\u0384-\u038a\u038c\u038e-\u03a1\u03a3-\u03ce\u0400-\u045f\u0490-\u04a3\u04ae-\u04bb' +
    '\u04d8\u04d9\u04e8\u04e9\u2010-\u2044\u20ac\u20b4\u20bd\u2116\u2122\u2190-\u2195\u2202\u2206\u220f\u2211\u2212' +
    '\u2215\u2219\u221a\u221e\u221f\u2229\u222b\u2248\u2260\u2261\u2264\u2265\u2500\u2502\u250c\u2510\u2514\u2518' +
    '\u251c\u2524\u252c\u2534\u253c\u2550-\u256c\u2580\u2584\u2588\u258c\u2590-\u2593\u25a0\u25a1\u25aa-\u25ac\u25b2' +
    '\u25ba\u25bc\u25c4\u25ca-\u25cc\u25cf\u25d8\u25d9\u25e6\u263a-\u263c\u2640\u2642\u2660\u2663\u2665\u2666\u266a' +
    '\u266b\u266f\ufffd]$',
);

export function bundledFontHas(character: string): boolean {
  return CHARACTERS.test(character);
}
