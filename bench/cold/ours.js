// Runs one program in a new process, through the given entry, and prints its result.
import { readFileSync } from 'node:fs';

const { createInterpreter } = await import(process.argv[3]);
const script = createInterpreter(readFileSync(`${process.argv[2]}.sf`, 'utf8'));
console.log(String(await script.call('Main')));
