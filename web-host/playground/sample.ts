import type { WebOptions } from '../options.ts';

/** A sample as data. The playground's build makes the module `virtual:samples`, a list of these. */
export interface Sample {
  name: string;
  text: string;
  /** Addresses by path. */
  assets: Record<string, string>;
  options: Pick<WebOptions, 'globals' | 'limits'>;
  /** The size that it is tested at, which recordings are made at too. */
  width?: number;
  height?: number;
}
