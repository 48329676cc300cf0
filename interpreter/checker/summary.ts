import { foldCase } from '../../lang/source.ts';
import type { Finding } from './findings.ts';

/** One module, and what `check` found in it. */
export interface CheckedScript {
  files: string[];
  findings: Finding[];
}

export interface MissingName {
  name: string;
  /** The code of its findings, such as `unknown-function` or `unsupported`. */
  code: string;
  uses: number;
  /** How many scripts use it. */
  scripts: number;
}

export interface PortingSummary {
  errors: number;
  warnings: number;
  /** A script is ready when it has no errors. */
  scripts: { files: string[]; ready: boolean; errors: number; warnings: number }[];
  /** What the scripts use and the host lacks, with what blocks most scripts first. */
  missing: MissingName[];
}

const LACKING = new Set(['unsupported', 'unknown-function', 'unknown-constant', 'unknown-member', 'unknown-type']);

function countBySeverity(findings: Finding[]): { errors: number; warnings: number } {
  const errors = findings.filter(({ severity }) => severity === 'error').length;
  return { errors, warnings: findings.length - errors };
}

export function summarize(checked: readonly CheckedScript[]): PortingSummary {
  const missing = new Map<string, MissingName>();
  for (const { findings } of checked) {
    const inThisScript = new Set<MissingName>();
    for (const { code, subject } of findings) {
      if (subject === undefined || !LACKING.has(code)) continue;
      const key = `${code} ${foldCase(subject)}`;
      const entry = missing.get(key) ?? { name: subject, code, uses: 0, scripts: 0 };
      missing.set(key, entry);
      entry.uses++;
      inThisScript.add(entry);
    }
    for (const entry of inThisScript) entry.scripts++;
  }
  return {
    ...countBySeverity(checked.flatMap(({ findings }) => findings)),
    scripts: checked.map(({ files, findings }) => {
      const counts = countBySeverity(findings);
      return { files, ready: counts.errors === 0, ...counts };
    }),
    missing: [...missing.values()].sort((one, other) => other.scripts - one.scripts || other.uses - one.uses),
  };
}
