/** What the playground edits. Links and the browser's storage hold it, so fields may be added but never changed. */
export interface Work {
  name: string;
  text: string;
  /** The sample whose assets and window size it uses. */
  sample?: string;
  /** Files opened with the script, as `data:` addresses by name. */
  files?: Record<string, string>;
}

/** Reads stored JSON, which anybody may have written. Throws when it holds no script. */
export function parseWork(json: string): Work {
  const { name, text, sample, files } = JSON.parse(json);
  if (typeof name !== 'string' || typeof text !== 'string') throw new TypeError('It holds no script.');
  // Any other address would let a link make the page fetch from elsewhere.
  const embedded = Object.entries<string>(files ?? {}).filter(([, url]) => url?.startsWith?.('data:'));
  return {
    name,
    text,
    ...(typeof sample === 'string' && { sample }),
    ...(embedded.length > 0 && { files: Object.fromEntries(embedded) }),
  };
}
