/** The limits that the layer works under. Each method throws when one is passed. */
export interface Allowance {
  check(limit: 'windowSize' | 'textureSize' | 'glResources' | 'glMemory', amount: number): void;
  /** Called from long loops, about one unit per simple step, so that a timeout can stop them. */
  work(units: number): void;
}
