import { endsOperand, isOperator, type Kind, type Token } from './token.ts';

/** Where a word is a keyword. Only those that SunFlurry's wiki shows are reserved. */
type Position = 'reserved' | 'infix' | 'statement' | 'parameter';

const SPELLINGS: Record<Position, string> = {
  reserved: 'If Then ElseIf EndIf While For To Do EndDo Function EndFunction Exit Except Finally EndTry And Or Not Div',
  infix: 'Mod Shl Shr Xor DownTo Step',
  statement: 'Else Try Break Continue Raise Var',
  parameter: 'ByRef',
};

const OPERATORS: Record<string, Kind> = { or: '+', xor: '+', and: '*', div: '*', mod: '*', shl: '*', shr: '*' };

const KEYWORDS = new Map(
  Object.entries(SPELLINGS).flatMap(([position, spellings]) =>
    spellings.split(' ').map((spelling) => {
      const word = spelling.toLowerCase();
      return [word, { spelling, position: position as Position, kind: OPERATORS[word] ?? (word as Kind) }] as const;
    }),
  ),
);

/** Every keyword in its usual letter case, for editors. */
export const KEYWORD_SPELLINGS: readonly string[] = [...KEYWORDS.values()].map(({ spelling }) => spelling);

export function spellingOf(word: string): string {
  return KEYWORDS.get(word)?.spelling ?? word;
}

export function isReserved(word: string): boolean {
  return KEYWORDS.get(word)?.position === 'reserved';
}

/** What the tokens before a word belong to. */
export type Setting = 'statement' | 'parameters' | 'expression';

/** Tells a keyword from a name. `previous` is absent at the start of a statement or of an item in brackets. */
export function kindOfWord(word: string, previous: Token | undefined, next: Token, setting: Setting): Kind {
  const keyword = KEYWORDS.get(word);
  if (keyword === undefined || previous?.kind === '.') return 'n';
  switch (keyword.position) {
    case 'reserved':
      return keyword.kind;
    case 'infix':
      return endsOperand(previous) && next.kind !== ':=' ? keyword.kind : 'n';
    case 'parameter':
      return setting === 'parameters' && previous === undefined && next.word !== '' ? keyword.kind : 'n';
    case 'statement':
      return setting === 'statement' && isStatementWord(word, previous, next) ? keyword.kind : 'n';
  }
}

function isStatementWord(word: string, previous: Token | undefined, next: Token): boolean {
  if (next.kind === ':=' || next.kind === '.' || next.kind === '[') return false;
  if (next.kind === '(' && word !== 'raise') return false;
  if (previous === undefined) return true;
  if (word !== 'else') return false;
  if (previous.kind === 'exit' || previous.kind === 'raise') {
    return next.kind !== ';' && !isOperator(next) && !Object.hasOwn(OPERATORS, next.word);
  }
  return endsOperand(previous) || previous.kind === 'break' || previous.kind === 'continue';
}
