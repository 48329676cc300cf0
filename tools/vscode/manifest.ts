// The extension's package.json.
import type { Option } from 'commander';
import { launchOptions } from '../../node-host/debug/launch.ts';
import { COMMANDS, DEFAULT_LAUNCH, LANGUAGE } from '../../node-host/vscode/names.ts';
import { devDependencies, version } from '../../package.json' with { type: 'json' };

export const FILES = { main: 'extension.cjs', grammar: 'grammar.json', configuration: 'language-configuration.json' };

function schemaOf(option: Option): object {
  const { description, argChoices, flags } = option;
  const type = option.isBoolean() ? 'boolean' : /<\w+=/.test(flags) ? 'object' : ['string', 'number'];
  return { type, enum: argChoices, description: `As sunflurry run ${flags}: ${description}.` };
}

const launch = {
  required: ['program'],
  properties: {
    program: { type: ['string', 'array'], description: "A script, a project's folder, or a list of scripts." },
    cwd: { type: 'string', description: "What other paths are relative to. The default is the workspace's folder." },
    stopOnEntry: { type: 'boolean', description: 'Stop at the first statement.' },
    window: { type: 'boolean', default: true, description: 'Run in a window that takes input. If false, headless.' },
    ...Object.fromEntries(launchOptions().map((option) => [option.attributeName(), schemaOf(option)])),
  },
};

const inScript = `editorLangId == ${LANGUAGE}`;
const inSession = `inDebugMode && debugType == ${LANGUAGE}`;

export const manifest = {
  name: LANGUAGE,
  publisher: 'sunflurry-host',
  displayName: 'SunFlurry scripts',
  description: 'Highlighting, a language server, a debugger and a live preview for SunFlurry-style scripts',
  version,
  // For the servers, which are the package's own modules.
  type: 'module',
  main: FILES.main,
  engines: { vscode: devDependencies['@types/vscode'].replace(/^\D*/, '^') },
  categories: ['Programming Languages', 'Debuggers'],
  extensionKind: ['workspace'],
  activationEvents: [`onDebugResolve:${LANGUAGE}`],
  capabilities: {
    virtualWorkspaces: false,
    untrustedWorkspaces: {
      supported: 'limited',
      description: 'The host module is not loaded, and scripts cannot be debugged.',
      restrictedConfigurations: [`${LANGUAGE}.host`],
    },
  },
  contributes: {
    languages: [
      { id: LANGUAGE, aliases: ['SunFlurry'], extensions: ['.sf', '.sfm'], configuration: FILES.configuration },
    ],
    grammars: [{ language: LANGUAGE, scopeName: `source.${LANGUAGE}`, path: FILES.grammar }],
    configuration: {
      title: 'SunFlurry',
      properties: {
        [`${LANGUAGE}.host`]: {
          type: 'string',
          scope: 'resource',
          description: 'The host module, relative to the workspace. It is loaded only in a trusted workspace.',
        },
      },
    },
    configurationDefaults: {
      [`[${LANGUAGE}]`]: {
        'editor.tabSize': 2,
        // Enter after a whole `Then` starts a line.
        'editor.acceptSuggestionOnEnter': 'smart',
        'editor.wordBasedSuggestions': 'off',
        // Most Cyrillic letters would be boxed. The server reports the names that mix alphabets.
        'editor.unicodeHighlight.ambiguousCharacters': false,
        'editor.unicodeHighlight.nonBasicASCII': false,
      },
    },
    commands: [
      { command: COMMANDS.preview, title: 'Open Preview', icon: '$(open-preview)' },
      { command: COMMANDS.stepFrame, title: 'Step One Frame', icon: '$(device-camera-video)' },
      { command: COMMANDS.restartServer, title: 'Restart the Language Server' },
    ].map((command) => ({ ...command, category: 'SunFlurry' })),
    menus: {
      'editor/title': [{ command: COMMANDS.preview, when: `resourceLangId == ${LANGUAGE}`, group: 'navigation' }],
      'debug/toolBar': [{ command: COMMANDS.stepFrame, when: inSession }],
      commandPalette: [
        { command: COMMANDS.preview, when: inScript },
        { command: COMMANDS.stepFrame, when: inSession },
      ],
    },
    breakpoints: [{ language: LANGUAGE }],
    debuggers: [
      {
        type: LANGUAGE,
        label: 'SunFlurry',
        languages: [LANGUAGE],
        configurationAttributes: { launch },
        initialConfigurations: [DEFAULT_LAUNCH],
        configurationSnippets: [
          { label: 'SunFlurry: Launch', body: { ...DEFAULT_LAUNCH, program: `^"\\${DEFAULT_LAUNCH.program}"` } },
        ],
      },
    ],
  },
};
