// Our additions to the protocol, which the VS Code extension uses. Each takes a `textDocument`.

/** Gives a `Preview` of the document's module, as the editor has it now. */
export const PREVIEW = 'sunflurry/preview';
/** Gives the encoding that the document's project names for it, as `TextDecoder` calls it, or null. */
export const ENCODING = 'sunflurry/encoding';

export type Preview = { title: string; html: string } | { problem: string };
