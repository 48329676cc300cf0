import { MARKS, SPELLING } from '../../lang/editing.ts';
import { offsetAt, type Source, type Span } from '../../lang/source.ts';
import type { Finding } from '../checker/findings.ts';
import type { Analysis, Edit } from './analysis.ts';

export interface Fix {
  title: string;
  /** What it mends. */
  finding: Finding;
  edit: Edit;
}

/** The ways in which a message names the word that was probably meant. */
const SUGGESTIONS = [
  / Did you mean (\S+)\?/,
  / and (\S+) are different names that look alike/,
  / is not a keyword here\. Write (\S+)\.$/,
];

function fixFor(source: Source, finding: Finding, { start, end }: Span): Fix | undefined {
  if (finding.code === 'missing-semicolon') {
    return {
      title: `Add the ${SPELLING.semicolon}`,
      finding,
      edit: { source, start, end: start, text: SPELLING.semicolon },
    };
  }
  const text = SUGGESTIONS.map((pattern) => pattern.exec(finding.message)?.[1]).find(Boolean);
  if (text === undefined || (finding.code === 'look-alike' && finding.severity === 'warning')) return undefined;
  // A handler's name is inside its string.
  const quote = source.text.startsWith(MARKS.string, start) ? MARKS.string.length : 0;
  return { title: `Change to ${text}`, finding, edit: { source, start: start + quote, end: end - quote, text } };
}

/** The fixes for the findings that touch a span. */
export function fixes(analysis: Analysis, file: string, span: Span): Fix[] {
  const { source } = analysis.program(file);
  return analysis.findings.flatMap((finding) => {
    const { place } = finding;
    if (place?.file !== file) return [];
    const start = offsetAt(source, place.line, place.column);
    const end = start + place.length;
    return (start <= span.end && span.start <= end && fixFor(source, finding, { start, end })) || [];
  });
}
