// What the extension's code and its manifest must spell alike.

/** Also the debugger's type, and the section of the settings. */
export const LANGUAGE = 'sunflurry';

export const COMMANDS = {
  preview: 'sunflurry.preview',
  stepFrame: 'sunflurry.stepFrame',
  restartServer: 'sunflurry.restartServer',
};

/** Debugs the script in the editor, with the project that it is part of. */
// biome-ignore lint/suspicious/noTemplateCurlyInString: VS Code fills it in
export const DEFAULT_LAUNCH = { type: LANGUAGE, request: 'launch', name: 'Debug the script', program: '${file}' };
