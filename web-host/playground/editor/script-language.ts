import { EditorState, type Extension } from '@codemirror/state';
import { MARKS } from '../../../lang/editing.ts';
import { completions, hover, signatures } from './descriptions.ts';
import { highlighting } from './highlighting.ts';
import type { ProjectAnalysis } from './project-analysis.ts';

/** What the editor shows of a script, all from the language service. */
export function scriptLanguage(analysis: ProjectAnalysis): Extension {
  return [
    EditorState.languageData.of(() => [{ commentTokens: { line: MARKS.lineComment } }]),
    highlighting(analysis),
    completions(analysis),
    hover(analysis),
    signatures(analysis),
  ];
}
