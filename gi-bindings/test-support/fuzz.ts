/** Seeded settings for fast-check. `FUZZ_RUNS` raises the number of runs, and `FUZZ_SEED` picks other cases. */
export function fuzzRuns(usual: number): { numRuns: number; seed: number } {
  return { numRuns: Number(process.env.FUZZ_RUNS ?? usual), seed: Number(process.env.FUZZ_SEED ?? 1) };
}
