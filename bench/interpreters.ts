// The other embeddable interpreters. Each run makes a fresh state, as ours does.
import { createRequire } from 'node:module';
import { getQuickJS } from 'quickjs-emscripten';
import { LuaFactory } from 'wasmoon';

export type NumberFunctions = Record<string, (...numbers: number[]) => void>;

export interface PeerInterpreter {
  name: string;
  /** The ending of its programs' files. */
  language: 'lua' | 'js';
  /** Gives the program's value. */
  run(program: string, functions?: NumberFunctions): Promise<number>;
}

async function wasmoon(): Promise<PeerInterpreter> {
  const factory = new LuaFactory();
  const api = await factory.getLuaModule();
  const toNumber: (...args: number[]) => number = Reflect.get(api.module, '_lua_tonumberx');
  const run: PeerInterpreter['run'] = async (program, functions = {}) => {
    const engine = await factory.createEngine();
    // Plain C functions, which are many times quicker than wasmoon's own wrapping of a JavaScript function.
    const pointers = Object.entries(functions).map(([name, call]) => {
      const pointer = api.module.addFunction((state: number) => {
        const numbers = [];
        for (let position = 1; position <= call.length; position++) numbers.push(toNumber(state, position, 0));
        call(...numbers);
        return 0;
      }, 'ii');
      api.lua_pushcclosure(engine.global.address, pointer, 0);
      api.lua_setglobal(engine.global.address, name);
      return pointer;
    });
    const result = engine.doStringSync(program);
    engine.global.close();
    for (const pointer of pointers) api.module.removeFunction(pointer);
    return result;
  };
  return { name: 'wasmoon', language: 'lua', run };
}

async function quickJs(): Promise<PeerInterpreter> {
  const engine = await getQuickJS();
  const run: PeerInterpreter['run'] = async (program, functions = {}) => {
    const context = engine.newContext();
    for (const [name, call] of Object.entries(functions)) {
      context
        .newFunction(name, (...handles) => call(...handles.map((handle) => context.getNumber(handle))))
        .consume((handle) => context.setProp(context.global, name, handle));
    }
    const result = context.unwrapResult(context.evalCode(program)).consume((handle) => context.getNumber(handle));
    context.dispose();
    return result;
  };
  return { name: 'QuickJS', language: 'js', run };
}

function fengari(): PeerInterpreter {
  const { lua, lauxlib, lualib, to_luastring } = createRequire(import.meta.url)('fengari');
  const run: PeerInterpreter['run'] = async (program, functions = {}) => {
    const state = lauxlib.luaL_newstate();
    lualib.luaL_openlibs(state);
    for (const [name, call] of Object.entries(functions)) {
      lua.lua_register(state, to_luastring(name), () => {
        const numbers = [];
        for (let position = 1; position <= call.length; position++) numbers.push(lua.lua_tonumber(state, position));
        call(...numbers);
        return 0;
      });
    }
    if (lauxlib.luaL_dostring(state, to_luastring(program))) throw new Error(lua.lua_tojsstring(state, -1));
    return lua.lua_tonumber(state, -1);
  };
  return { name: 'fengari', language: 'lua', run };
}

export async function peerInterpreters(): Promise<PeerInterpreter[]> {
  return [await wasmoon(), await quickJs(), fengari()];
}
