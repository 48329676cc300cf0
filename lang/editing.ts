// What the language service takes from the parser. Nothing that runs scripts may import this.
export { blockRole } from './blocks.ts';
export { isKeyword, isValidName, KEYWORD_SPELLINGS } from './keywords.ts';
export { MARKS, SPELLING } from './lexicon.generated.ts';
export { parser } from './parser.ts';
export { endsPiece, startsPiece } from './pieces.ts';
export { reparse, tokensIn, tokensOf } from './reread.ts';
export {
  endsOperand,
  isClosing,
  isOpening,
  isOperator,
  isSign,
  startsOperand,
  type Token,
} from './token.ts';
