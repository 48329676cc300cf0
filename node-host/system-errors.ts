import { getSystemErrorMap, types } from 'node:util';

export function isSystemError(error: unknown): error is NodeJS.ErrnoException {
  return types.isNativeError(error) && 'errno' in error && 'syscall' in error;
}

/** The system's own words for a failed call, such as `permission denied`, without the paths that Node adds. */
export function reasonOf(error: unknown): string {
  if (!isSystemError(error)) return (error as Error).message;
  if (error.code === 'EISDIR') return 'it is a folder';
  if (error.code === 'EEXIST' || error.code === 'ENOTDIR') return 'a file stands where a folder should be';
  return getSystemErrorMap().get(error.errno as number)?.[1] ?? error.message;
}
