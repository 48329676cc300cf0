/** One implementation of a piece of work. `run` gives a result that all implementations must agree on. */
export interface Contender {
  name: string;
  run(): unknown;
  /** Untimed work before and after `run`. `result` gives what is compared in place of its value. */
  prepare?(): void;
  result?(): unknown;
}

/** The best time of each contender in milliseconds, by name. */
export type Times = Record<string, number>;

/** A contender that has used this long is not run again. */
const TIME_ALLOWED = 4000;

/** Runs the contenders in turn, round after round, so that a busy machine slows them alike. */
export async function race(work: string, contenders: readonly Contender[], rounds = 7): Promise<Times> {
  const best: Times = {};
  const used: Times = {};
  let agreed: string | undefined;
  for (let round = 0; round < rounds; round++) {
    for (const { name, run, prepare, result: resultOf } of contenders) {
      if (used[name] > TIME_ALLOWED && round > 1) continue;
      prepare?.();
      const start = performance.now();
      const value = await run();
      const time = performance.now() - start;
      const result = JSON.stringify(resultOf ? resultOf() : value);
      best[name] = Math.min(best[name] ?? time, time);
      used[name] = (used[name] ?? 0) + time;
      agreed ??= result;
      if (result !== agreed)
        throw new Error(`${work}: ${name} gave ${result}, but ${contenders[0].name} gave ${agreed}.`);
    }
  }
  return best;
}

export function geometricMean(ratios: readonly number[]): number {
  return Math.exp(ratios.reduce((sum, ratio) => sum + Math.log(ratio), 0) / ratios.length);
}

export function median(values: readonly number[]): number {
  return values.toSorted((one, other) => one - other)[values.length >> 1];
}
