// `npm start`: runs the built command with the arguments given, or renders a sample when there are none.
import { relative } from 'node:path';
import { fileURLToPath } from 'node:url';

const command = new URL('../dist/node/cli.js', import.meta.url);
const sample = fileURLToPath(new URL('../samples/triangle.sf', import.meta.url));

// npm starts a script in the package's root; the user's paths are from where they typed.
process.chdir(process.env.INIT_CWD ?? '.');
process.argv[1] = fileURLToPath(command);
if (process.argv.length === 2) process.argv.push('run', relative('.', sample), '--out', 'out/triangle.png');
await import(command.href);
