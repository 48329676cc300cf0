import { expect, it } from 'vitest';
import { Meter } from '../limits.ts';
import { preprocess } from './preprocessor.ts';

const expanded = (source) =>
  preprocess(source, new Meter())
    .tokens.map(({ text }) => text)
    .join(' ');

it.each([
  ['#define A B + 1\n#define B 2\nA', '2 + 1'],
  ['#define A A + B\n#define B A\nA', 'A + A'],
  ['#define F(x, y) (x * y)\nF((1, 2),\n F(3, 4))', '( ( 1 , 2 ) * ( 3 * 4 ) )'],
  ['#define F(x) x\nF + F (1)', 'F + 1'],
  ['#define F (x)\nF', '( x )'],
  ['#define G(x) [x]\n#define F() G\nF()(1)', '[ 1 ]'],
  ['#define N 3\n#define J(a, b) a##b\n#define K(a, b) J(a, b)\nJ(vec, N) K(vec, N) J(, x) J(y, )', 'vecN vec3 x y'],
  ['#define A 1 \\\n + 2\nA __LINE__', '1 + 2 3'],
  ['#define A 1 /* два\nряда */ + 2 // ещё\nA', '1 + 2'],
  ['#line 10 4\n__LINE__ __FILE__', '11 4'],
  ['#version 150\n#line 10\n__LINE__', '11'],
  ['#version 330\n#line 10\n__LINE__', '10'],
  ['#version 100\n#line 10\n__LINE__', '10'],
  ['#version 300 es\n#line 10\n\n__LINE__', '11'],
  ['#define A 1\nA\n#undef A\nA', '1 A'],
  ['#if 1/2\na\n#elif (1 << 3) % 5 == 3 && !defined X && !X\nb\n#else\nc\n#endif', 'b'],
  ["#if 0\n#if 1/0\n#error don't\n#endif\nпривет @\n#else\nb\n#endif", 'b'],
  ['#if 1 || 1/0\na\n#elif\n#endif', 'a'],
  ['#ifdef GL_ES\nes\n#endif\n__VERSION__', '110'],
  ['\uFEFF// first\n #version 300 es\n#ifdef GL_ES\nes\n#endif\n__VERSION__', 'es 300'],
  ['#\n#pragma optimize(off)\n#extension GL_X : enable\na', 'a'],
])('%j gives %j', (source, result) => {
  expect(expanded(source)).toBe(result);
});

it.each([
  ['\n#error too old, sorry', /line 2: #error too old, sorry/],
  ['#if 1\na', /line 1: #endif is missing/],
  ['#else', /#else has no #if/],
  ['#if 1\n#else\n#elif 1\n#endif', /#elif comes after #else/],
  ['#if 1/0\n#endif', /division by zero/],
  ['#define A 1\n#define A 2', /already defined differently/],
  ['#define F(a) a\nF(1, 2)', /takes 1 arguments, not 2/],
  ['a\n#version 120', /must come before/],
  ['#version 1.2', /expected a version/],
  ['#extension GL_X : require', /GL_X is not supported/],
  ['#include "a"', /#include is not a directive/],
  ['a /* b', /never closed/],
])('%j is refused', (source, message) => {
  expect(() => expanded(source)).toThrow(message);
});
