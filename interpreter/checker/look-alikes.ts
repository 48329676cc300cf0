import { foldCase } from '../../lang/source.ts';

const CYRILLIC = 'АВЕЁКМНОРСТУХІЅЈаеёкорсухіѕј';
const LATIN = 'ABEEKMHOPCTYXISJaeekopcyxisj';
const CONFUSABLE = new RegExp(`[${CYRILLIC}]`, 'g');

/** What a name looks like: the same for names that differ only by Cyrillic letters that look Latin, or by ё and е. */
export function appearanceOf(name: string): string {
  return foldCase(name.replace(CONFUSABLE, (letter) => LATIN[CYRILLIC.indexOf(letter)]));
}

/** Says which letter tells two names of one appearance apart. */
export function lookAlikeNote(name: string, other: string): string {
  const at = [...name].findIndex((letter, index) => foldCase(letter) !== foldCase([...other][index] ?? ''));
  const letters = [[...name][at], [...other][at]];
  const isLatin = (letter: string): boolean => /[a-z]/i.test(letter);
  const [here, there] = letters.some(isLatin)
    ? letters.map((letter) => (isLatin(letter) ? 'Latin' : 'Cyrillic'))
    : letters;
  return `${name} and ${other} are different names that look alike: letter ${at + 1} is ${here} here and ${there} there.`;
}

/** That note for the first candidate that only looks like `name`, after a space, or nothing. */
export function lookAlikeHint(name: string, candidates: readonly string[]): string {
  const [key, appearance] = [foldCase(name), appearanceOf(name)];
  const other = candidates.find((candidate) => appearanceOf(candidate) === appearance && foldCase(candidate) !== key);
  return other === undefined ? '' : ` ${lookAlikeNote(name, other)}`;
}
