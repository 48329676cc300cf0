// What VS Code knows of the syntax before the language server answers. All of it comes from the lexicon.
import * as lexicon from '../../lang/lexicon.generated.ts';
import { LANGUAGE } from '../../node-host/vscode/names.ts';

const { BLOCKS, KEYWORDS, MARKS, OPERATORS, SIGNS, SPELLING, SYMBOLS, WORD, WORD_PART } = lexicon;
const BRACKETS = [
  [SPELLING.open, SPELLING.close],
  [SPELLING.openIndex, SPELLING.closeIndex],
];

const literal = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
const spelled = (kind: string): string => SPELLING[kind as keyof typeof SPELLING];
const anyOf = (texts: string[]): string => `(?:${texts.map(literal).join('|')})`;
const anyWordOf = (texts: string[]): string => `(?<!${WORD_PART.source})${anyOf(texts)}(?!${WORD_PART.source})`;
const isOperator = ({ kind }: { kind: string }): boolean => [...OPERATORS, ...SIGNS, 'assign', 'choice'].includes(kind);

/** A word that is not reserved is a name where it is assigned to. The server's tokens settle the other cases. */
function keywords(chosen: typeof KEYWORDS): string {
  const followers = anyOf([SPELLING.assign, SPELLING.dot, SPELLING.openIndex]);
  return `(?i)${anyWordOf(chosen.map(({ text }) => text))}(?!\\s*${followers})`;
}

export function textMateGrammar(): object {
  const [quote, call] = [literal(MARKS.string), `(?=\\s*${literal(SPELLING.open)})`];
  const patterns = [
    { name: 'comment.line', match: `${literal(MARKS.lineComment)}.*` },
    { name: 'comment.block', begin: literal(MARKS.blockComment), end: literal(MARKS.blockCommentEnd) },
    {
      name: 'string.quoted.double',
      begin: quote,
      end: `${quote}(?!${quote})`,
      patterns: [{ name: 'constant.character.escape', match: lexicon.ESCAPED_QUOTE.source }],
    },
    { name: 'constant.numeric.date', match: lexicon.DATE.source },
    { name: 'constant.numeric', match: lexicon.NUMBER.source },
    { name: 'entity.name.function.member', match: `(?<=${literal(SPELLING.dot)})${WORD.source}${call}` },
    { name: 'variable.other.property', match: `(?<=${literal(SPELLING.dot)})${WORD.source}` },
    { name: 'keyword.control', match: keywords(KEYWORDS) },
    { name: 'entity.name.function', match: `${WORD.source}${call}` },
    { name: 'variable.other', match: WORD.source },
    { name: 'keyword.operator', match: anyOf(SYMBOLS.filter(isOperator).map(({ text }) => text)) },
  ];
  return { scopeName: `source.${LANGUAGE}`, patterns };
}

export function languageConfiguration(): object {
  const ends = BLOCKS.map(({ end }) => spelled(end));
  const parts = BLOCKS.flatMap((block) => block.parts.map(({ word }) => spelled(word)));
  const laterParts = BLOCKS.flatMap((block) => block.parts.slice(1).map(({ word }) => spelled(word)));
  const pattern = (source: string): object => ({ pattern: source, flags: 'iu' });
  const isWhole = `(?!\\s*${literal(SPELLING.assign)})`;
  const pairs = [...BRACKETS, [MARKS.string, MARKS.string]];
  return {
    comments: { lineComment: MARKS.lineComment, blockComment: [MARKS.blockComment, MARKS.blockCommentEnd] },
    brackets: BRACKETS,
    autoClosingPairs: pairs.map(([open, close]) => ({ open, close, notIn: ['string', 'comment'] })),
    surroundingPairs: pairs,
    wordPattern: { pattern: `${WORD_PART.source}+`, flags: 'u' },
    indentationRules: {
      increaseIndentPattern: pattern(`^\\s*${anyWordOf(parts)}${isWhole}(?!.*${anyWordOf(ends)})`),
      decreaseIndentPattern: pattern(`^\\s*${anyWordOf([...laterParts, ...ends])}${isWhole}`),
    },
  };
}
