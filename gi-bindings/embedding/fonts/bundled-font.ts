// README.md in this folder has the credit, and how the files were made.

/** Arimo, which has Arial's widths. */
export const BUNDLED_FAMILY = 'SunFlurry Arimo';

/** A font that has every character, 16 em wide. Measuring with it last in a list tells what the others lack. */
export const ABSENT_FAMILY = 'SunFlurry Absent';

/** Each `file` lies in this folder, which the package ships. */
export const BUNDLED_FACES = [
  { file: 'arimo-regular.woff2', family: BUNDLED_FAMILY, bold: false, italic: false },
  { file: 'arimo-bold.woff2', family: BUNDLED_FAMILY, bold: true, italic: false },
  { file: 'arimo-italic.woff2', family: BUNDLED_FAMILY, bold: false, italic: true },
  { file: 'arimo-bold-italic.woff2', family: BUNDLED_FAMILY, bold: true, italic: true },
  { file: 'absent.woff2', family: ABSENT_FAMILY, bold: false, italic: false },
] as const;
