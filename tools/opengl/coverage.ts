// The generated part of docs/opengl.md.
import { laterConstants, openGlConstants } from '../../gi-bindings/members/opengl/constants.ts';
import { ENTRY_POINTS, LEFT_OUT } from '../../gi-bindings/members/opengl/entry-points.generated.ts';

function table(headings: string[], rows: (string | number)[][]): string {
  return [headings, headings.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}

export function coverageSections(): string[] {
  const parts = Object.entries(ENTRY_POINTS).map(([part, entries]) => [
    part,
    entries.length,
    entries.reduce((count, [names]) => count + names.split(' ').length - 1, 0),
  ]);
  const leftOut = Object.entries(LEFT_OUT).map(([reason, functions]) => [
    reason[0].toUpperCase() + reason.slice(1),
    functions.map((names) => `\`${names.split(' ')[0]}\``).join(' '),
  ]);
  return [
    `GI has ${Object.keys({ ...openGlConstants(), ...laterConstants() }).length.toLocaleString('en')} constants, aliases included, and these functions:`,
    table(['From', 'Functions', 'ARB and EXT aliases'], parts),
    table(['Why', 'Left out'], leftOut),
  ];
}
