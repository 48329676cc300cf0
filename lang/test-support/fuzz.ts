// `npm run fuzz` runs every test file that imports this one.

/**
 * Seeded settings for fast-check. `FUZZ_RUNS` replaces the usual number of cases, and `FUZZ_SEED` picks other ones.
 * A slow case counts as `cost` runs.
 */
export function fuzzRuns(usual: number, cost = 1): { numRuns: number; seed: number } {
  const { FUZZ_RUNS, FUZZ_SEED = 1 } = process.env;
  return { numRuns: FUZZ_RUNS ? Math.ceil(Number(FUZZ_RUNS) / cost) : usual, seed: Number(FUZZ_SEED) };
}

/** The same, as a list of seeds for a test that draws its own random numbers. */
export function fuzzSeeds(usual: number, cost: number): number[] {
  const { numRuns, seed } = fuzzRuns(usual, cost);
  return Array.from({ length: numRuns }, (_, index) => (seed - 1) * numRuns + index + 1);
}
