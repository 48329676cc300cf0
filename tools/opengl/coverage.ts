// The generated part of docs/opengl.md.
import { openGlConstants } from '../../gi-bindings/script/opengl/constants.ts';
import { type EntryPoint, entryPoints } from '../../gi-bindings/script/opengl/signatures.ts';
import { whyLeftOut } from '../../gi-bindings/script/opengl/unsupported.ts';

function table(headings: string[], rows: (string | number)[][]): string {
  return [headings, headings.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}

function groupedBy(entries: EntryPoint[], keyOf: (entry: EntryPoint) => string | undefined): [string, EntryPoint[]][] {
  const keys = new Set(entries.flatMap((entry) => keyOf(entry) ?? []));
  return [...keys].map((key) => [key, entries.filter((entry) => keyOf(entry) === key)]);
}

export function coverageSections(): string[] {
  const entries = entryPoints();
  const reasonFor = ({ names }: EntryPoint): string | undefined => whyLeftOut(names[0]);
  const parts = groupedBy(entries, ({ part }) => part).map(([part, members]) => {
    const leftOut = members.filter(reasonFor).length;
    const aliases = members.reduce((count, { names }) => count + names.length - 1, 0);
    return [part, members.length, members.length - leftOut, leftOut, aliases];
  });
  const leftOut = groupedBy(entries, reasonFor).map(([reason, members]) => [
    reason[0].toUpperCase() + reason.slice(1),
    members.map(({ names }) => `\`${names[0]}\``).join(' '),
  ]);
  return [
    `GI has ${Object.keys(openGlConstants).length.toLocaleString('en')} constants, aliases included, and these functions:`,
    table(['From', 'Functions', 'Supported', 'Left out', 'ARB and EXT aliases'], parts),
    table(['Why', 'Left out'], leftOut),
  ];
}
