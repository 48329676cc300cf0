// The playground's build makes these modules.

declare module 'virtual:samples' {
  /** Each file is in base64, by its path. */
  const samples: { name: string; files: Record<string, string> }[];
  export default samples;
}

declare module 'virtual:page-code' {
  /** Loads the text of a player or a font in `dist/page/`, by its name without `.js`. */
  const loaders: Record<string, () => Promise<string>>;
  export default loaders;
}
