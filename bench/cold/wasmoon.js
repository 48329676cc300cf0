// Runs one program in a new process, and prints its result.
import { readFileSync } from 'node:fs';
import { LuaFactory } from 'wasmoon';

const engine = await new LuaFactory().createEngine();
console.log(String(engine.doStringSync(readFileSync(`${process.argv[2]}.lua`, 'utf8'))));
