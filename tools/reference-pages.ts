// The generated parts of the manual, each from the tables of built-ins.
import { readFileSync } from 'node:fs';
import { graphicsLibrary } from '../gi-bindings/members/library.ts';
import { standardLibrary, standardTopics } from '../interpreter/library/standard-library.ts';
import { LEGEND, namesWhere, topicSection, typeSection, withReference } from '../interpreter/reference/markdown.ts';
import type { Library, ObjectType } from '../interpreter/tables/member.ts';
import { specialForms } from '../interpreter/tables/special-forms.ts';
import { packagePath } from '../node-host/package-root.ts';
import { coverageSections } from './opengl/coverage.ts';

export interface ReferencePage {
  path: string;
  /** The page as it is, and as it should be. */
  stored: string;
  fresh: string;
}

const topics: Record<string, Library> = {
  'Conditions and code as text': { functions: specialForms } as Library,
  ...standardTopics,
};
const standardTypes = standardLibrary.types ?? [];
const graphicsTypes = graphicsLibrary.types ?? [];

/** OpenGL's own names have a page of their own. */
const isNotOpenGl = (name: string): boolean => !/^(glu?[A-Z]|GLU?_)/.test(name);

function oursRow(page: string, heading: string, owner: Library | ObjectType): string[] {
  const names = namesWhere(owner, ({ name, member }) => member.origin === 'ours' && isNotOpenGl(name));
  // A family of constants is given by its prefix.
  const shown = new Set(names.map((name) => `\`${name.replace(/^(_VK_|OP_).*/, '$1*')}\``));
  const anchor = heading.toLowerCase().replaceAll(' ', '-');
  return shown.size === 0 ? [] : [`| [${heading}](${page}#${anchor}) | ${[...shown].join(' ')} |`];
}

const SECTIONS: Record<string, string[]> = {
  'library.md': [
    LEGEND,
    ...Object.entries(topics).map(([heading, topic]) => topicSection(heading, topic)),
    ...standardTypes.map((type) => typeSection(type)),
  ],
  'gi.md': [
    LEGEND,
    topicSection('Global names', graphicsLibrary),
    ...graphicsTypes.map((type) => typeSection(type, isNotOpenGl)),
  ],
  'opengl.md': coverageSections(),
  'compatibility.md': [
    [
      '| Where | Names |\n|---|---|',
      ...Object.entries(topics).flatMap(([heading, topic]) => oursRow('library.md', heading, topic)),
      ...standardTypes.flatMap((type) => oursRow('library.md', type.name, type)),
      ...oursRow('gi.md', 'Global names', graphicsLibrary),
      ...graphicsTypes.flatMap((type) => oursRow('gi.md', type.name, type)),
    ].join('\n'),
  ],
};

export function referencePages(): ReferencePage[] {
  return Object.entries(SECTIONS).map(([name, sections]) => {
    const path = packagePath('docs', name);
    const stored = readFileSync(path, 'utf8');
    return { path, stored, fresh: withReference(stored, sections.filter((section) => section !== '').join('\n\n')) };
  });
}
