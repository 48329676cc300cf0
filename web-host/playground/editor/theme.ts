import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import type { Extension } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import { tags } from '@lezer/highlight';

const colours = HighlightStyle.define([
  { tag: tags.keyword, color: '#ff9d6b' },
  { tag: tags.comment, color: '#7d869e' },
  { tag: tags.string, color: '#a5dd9b' },
  { tag: tags.number, color: '#ffd479' },
  { tag: tags.constant(tags.variableName), color: '#d4a8ff' },
  { tag: tags.typeName, color: '#6fdcd0' },
  { tag: [tags.standard(tags.variableName), tags.propertyName], color: '#86bdff' },
  { tag: tags.operator, color: '#a3abc2' },
]);

const layout = EditorView.theme(
  {
    '&': { height: '100%', fontSize: '13px', backgroundColor: 'var(--panel)' },
    '&.cm-focused': { outline: 'none' },
    '.cm-scroller': { fontFamily: 'var(--code)', lineHeight: '1.6' },
    '.cm-content': { padding: '10px 0', caretColor: 'var(--accent)' },
    '.cm-gutters': { backgroundColor: 'var(--panel)', color: '#636c85', border: 'none' },
    '.cm-lineNumbers .cm-gutterElement': { padding: '0 10px 0 14px' },
    '.cm-activeLine, .cm-activeLineGutter': { backgroundColor: '#ffffff09' },
    '.cm-line::selection, .cm-line ::selection': { backgroundColor: '#3a4a78' },
    '.cm-tooltip, .cm-panels': { backgroundColor: 'var(--raised)', border: '1px solid var(--line)' },
    '.cm-tooltip': { borderRadius: '7px', boxShadow: '0 8px 24px #0008' },
    '.cm-tooltip.cm-tooltip-autocomplete > ul': { fontFamily: 'var(--code)', maxWidth: 'min(380px, 90vw)' },
    '.cm-tooltip.cm-tooltip-autocomplete > ul > li': { padding: '3px 8px' },
    '.cm-tooltip-autocomplete ul li[aria-selected]': { backgroundColor: '#3a4a78' },
    '.cm-completionDetail': { color: 'var(--dim)', fontStyle: 'normal' },
    '.cm-completionMatchedText': { color: 'var(--accent)', textDecoration: 'none' },
    '.cm-tooltip.cm-completionInfo': { padding: '8px 12px' },
  },
  { dark: true },
);

export const theme: Extension = [layout, syntaxHighlighting(colours)];
