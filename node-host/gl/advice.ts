// What to tell a user whose machine cannot draw.
import { ScriptError } from '../../interpreter/errors.ts';
import { optionalDependencies } from '../../package.json' with { type: 'json' };
import { findCommand, installationOn, type Machine, type PackageManager } from '../machine.ts';

/** Why `gl` gives no context. `detail` is the underlying message. */
export interface Fault {
  kind: 'absent' | 'unbuilt' | 'other-node' | 'unloadable' | 'libraries' | 'no-xvfb' | 'no-driver' | 'thread' | 'bun';
  detail?: string;
}

type Need = 'compiler' | 'drawing';

const GL = `gl@${optionalDependencies.gl}`;

const PREBUILT_FOR = [20, 22, 24];

const LINUX: Record<string, Record<Need | 'install', string>> = {
  'apt-get': {
    install: 'apt-get install',
    compiler: 'build-essential python3',
    drawing: 'xvfb libgl1 libgl1-mesa-dri libx11-6 libxext6 libdrm2',
  },
  dnf: {
    install: 'dnf install',
    compiler: 'gcc-c++ make python3',
    drawing: 'xorg-x11-server-Xvfb mesa-libGL mesa-dri-drivers libX11 libXext libdrm',
  },
  pacman: { install: 'pacman -S --needed', compiler: 'base-devel python', drawing: 'xorg-server-xvfb mesa' },
  zypper: {
    install: 'zypper install',
    compiler: 'gcc-c++ make python3',
    drawing: 'xorg-x11-server-Xvfb Mesa-libGL1 Mesa-dri libX11-6 libXext6 libdrm2',
  },
};

const COMPILERS: Partial<Record<NodeJS.Platform, string[]>> = {
  darwin: ['xcode-select --install'],
  win32: [
    'winget install Python.Python.3.13',
    'winget install Microsoft.VisualStudio.2022.BuildTools --override "--passive --add Microsoft.VisualStudio.Workload.VCTools --includeRecommended"',
  ],
};

/** Works under every npm: those that block scripts read it, and the others ignore it. */
const ALLOW_IN_NPM = 'npm pkg set allowScripts.gl=true --json';
/** `bun pm trust` does nothing for gl, which bun trusts by default. */
const BUILD_IN_BUN = `bun add --trust --force ${GL}`;

const PACKAGE_COMMANDS: Record<PackageManager, Record<'absent' | 'unbuilt' | 'rebuild', string[]>> = {
  npm: {
    absent: [ALLOW_IN_NPM, `npm install ${GL} --ignore-scripts=false`],
    unbuilt: [ALLOW_IN_NPM, 'npm rebuild gl --ignore-scripts=false'],
    rebuild: ['npm rebuild gl --ignore-scripts=false'],
  },
  pnpm: {
    absent: [`pnpm add --allow-build=gl ${GL}`],
    unbuilt: ['pnpm approve-builds gl'],
    rebuild: ['pnpm rebuild gl'],
  },
  bun: { absent: [BUILD_IN_BUN], unbuilt: [BUILD_IN_BUN], rebuild: [BUILD_IN_BUN] },
  yarn: { absent: [`yarn add ${GL}`], unbuilt: [`yarn add ${GL}`], rebuild: ['npm rebuild gl'] },
};

function linuxCommands(need: Need, machine: Machine): string[] {
  const known = Object.keys(LINUX).find((name) => findCommand(machine, name));
  if (known !== undefined) return [`sudo ${LINUX[known].install} ${LINUX[known][need]}`];
  const names = { compiler: 'g++, make and Python 3', drawing: "Xvfb, and Mesa's OpenGL drivers for glibc" };
  return [`(with your system's package manager) install ${names[need]}`];
}

/** Linux and Windows may get a prebuilt binary, so there a compiler is asked for only when it is seen to matter. */
function compilerCommands(buildFailed: boolean, machine: Machine): string[] {
  if (machine.platform === 'win32') {
    return buildFailed || !PREBUILT_FOR.includes(machine.nodeVersion) ? (COMPILERS.win32 ?? []) : [];
  }
  if (machine.platform === 'darwin') {
    const places = ['/Library/Developer/CommandLineTools/usr/bin/clang', '/Applications/Xcode.app'];
    return places.some(machine.exists) ? [] : (COMPILERS.darwin ?? []);
  }
  return ['g++', 'make', 'python3'].every((name) => findCommand(machine, name))
    ? []
    : linuxCommands('compiler', machine);
}

function buildCommands(step: 'absent' | 'unbuilt' | 'rebuild', machine: Machine): string[] {
  const { kind, manager } = installationOn(machine);
  let commands = PACKAGE_COMMANDS[manager][step];
  if (kind === 'clone') {
    commands =
      step === 'absent' ? ['npm install --include=optional --foreground-scripts'] : PACKAGE_COMMANDS.npm.rebuild;
  } else if (kind === 'global') {
    commands = [
      `npm ${step === 'absent' ? `install ${GL}` : 'rebuild gl'} --global --allow-scripts=gl --ignore-scripts=false`,
    ];
  }
  return [...compilerCommands(step === 'absent', machine), ...commands];
}

function explain({ kind, detail }: Fault, machine: Machine): [cause: string, commands?: string[]] {
  const onLinux = machine.platform === 'linux';
  switch (kind) {
    case 'absent':
      return [
        'The optional package gl is not installed: its build failed, or optional packages were left out.',
        buildCommands('absent', machine),
      ];
    case 'unbuilt':
      return [
        'The package gl is installed, but its install script was not run, or failed.',
        buildCommands('unbuilt', machine),
      ];
    case 'other-node':
      return ['The package gl was built for another version of Node.', buildCommands('rebuild', machine)];
    case 'unloadable':
      return [`The package gl did not load (${detail}).`, buildCommands('rebuild', machine)];
    case 'libraries':
      if (onLinux) return ['System libraries that gl needs are missing.', linuxCommands('drawing', machine)];
      return [`The package gl cannot open its own libraries in ${detail}.`, buildCommands('rebuild', machine)];
    case 'no-xvfb':
      return [`There is no working X display, and ${detail}`, linuxCommands('drawing', machine)];
    case 'no-driver':
      if (onLinux)
        return [`Xvfb runs, but its OpenGL driver did not load (${detail}).`, linuxCommands('drawing', machine)];
      return [`The graphics driver gives no OpenGL ES 3.0 (${detail}). Update it.`];
    case 'thread':
      return ["The package gl does not work in worker threads. Use processes: createPool, or in Vitest pool: 'forks'."];
    case 'bun':
      return ["The package gl does not work on Bun's runtime. Start this with Node."];
  }
}

/** A driver that has no room to load fails just as one that is missing does. */
export function cannotDraw(fault: Fault, machine: Machine, memoryCap?: string): ScriptError {
  const [found, commands] = explain(fault, machine);
  const mayBeCapped = memoryCap !== undefined && ['libraries', 'no-driver'].includes(fault.kind);
  const cause = mayBeCapped
    ? `The process may have too little memory: ${memoryCap}. If that is not it: ${found}`
    : found;
  const steps = commands ? ` Run:\n${commands.map((command) => `    ${command}`).join('\n')}` : '';
  const browser =
    'Or add --browser to `sunflurry run` or `sunflurry test`, to draw with an installed Chrome, Edge or Chromium.';
  return new ScriptError('graphics', `Cannot make an OpenGL context. ${cause}${steps}\n${browser}`);
}
