/** Keeps a script from sending escape sequences to a terminal. */
function printable(text: string): string {
  return text.replace(/[^\P{Cc}\t\r\n]/gu, '\uFFFD');
}

/** Writes a line to standard error, where everything goes but a script's own messages. */
export function note(text: string): void {
  process.stderr.write(`${printable(text)}\n`);
}

/** Writes a line to standard output: unchanged to a file or pipe. */
export function print(text: string): void {
  process.stdout.write(`${process.stdout.isTTY ? printable(text) : text}\n`);
}

export function countOf(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}
