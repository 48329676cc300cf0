// Runs one program in a new process, and prints its result.
import { readFileSync } from 'node:fs';
import { createInterpreter } from 'sunflurry-host';

const script = createInterpreter(readFileSync(`${process.argv[2]}.sf`, 'utf8'));
console.log(String(await script.call('Main')));
