// Installs what a fresh clone lacks, and builds it. `--drawing` also tries for what headless drawing needs. `--tests`
// insists on that and on Chromium, and other arguments name more Debian packages.
// Plain JavaScript with no imports from npm, since it runs before anything is installed.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

const DRIVER_PACKAGES = ['xvfb', 'libgl1', 'libgl1-mesa-dri', 'libx11-6', 'libxext6', 'libdrm2'];
/** The tests of right-to-left text and emoji draw with these. */
const TEST_FONTS = ['fonts-dejavu-core', 'fonts-noto-color-emoji'];
const BUILD_TOOLS = ['g++', 'make', 'python3'];
const ADDON = 'node_modules/gl/build/Release/webgl.node';
/** Holds what the machine was like when drawing could not be had, so that each start does not try again. */
const FAILED_ATTEMPT = 'node_modules/.sunflurry-cannot-draw';

/** @param {string} message @returns {never} */
function stop(message) {
  console.error(message);
  process.exit(1);
}

/** Standard output is kept for the command that follows. @param {string[]} command @returns {boolean} */
function run([name, ...args]) {
  return spawnSync(name, args, { stdio: ['inherit', 2, 2] }).status === 0;
}

/** On Windows, `npm` is a batch file, which only a shell could start. @param {string[]} args @returns {boolean} */
function npm(args) {
  const starter = process.env.npm_execpath;
  const program = starter?.endsWith('npm-cli.js')
    ? starter
    : join(dirname(process.execPath), 'node_modules/npm/bin/npm-cli.js');
  return run(existsSync(program) ? [process.execPath, program, ...args] : ['npm', ...args]);
}

/** @param {string} name @returns {boolean} */
function hasCommand(name) {
  return (process.env.PATH ?? '').split(delimiter).some((folder) => existsSync(join(folder, name)));
}

/** @param {string[]} packages @returns {string[]} */
function notInstalled(packages) {
  // biome-ignore lint/suspicious/noTemplateCurlyInString: dpkg's own placeholders
  const format = '${Package} ${db:Status-Status}\n';
  const { stdout } = spawnSync('dpkg-query', ['--show', '--showformat', format, ...packages], { encoding: 'utf8' });
  return packages.filter((name) => !stdout.split('\n').includes(`${name} installed`));
}

/** Gives what the user has to run, when it fails. @param {string[]} packages @returns {string | undefined} */
function installWithApt(packages) {
  const install = `apt-get update && apt-get install -y --no-install-recommends ${packages.join(' ')}`;
  const isRoot = process.getuid?.() === 0;
  const sudo = isRoot ? [] : ['sudo', ...(process.stdin.isTTY ? [] : ['--non-interactive'])];
  console.error(`Installing system packages: ${packages.join(' ')}`);
  // One source that cannot be reached fails the update, though the others may have all that is needed.
  if (run([...sudo, 'env', 'DEBIAN_FRONTEND=noninteractive', 'sh', '-c', install.replace('&&', ';')])) return undefined;
  return isRoot ? install : `sudo sh -c '${install}'`;
}

/** False also when it was built for another Node. @returns {boolean} */
function addonLoads() {
  try {
    createRequire(import.meta.url)(resolve(ADDON));
    return true;
  } catch {
    return false;
  }
}

/** Gives what the user has to run, when something is still missing. @param {string[]} args @returns {string | undefined} */
function setUpLinux(args) {
  const hasChromium = process.env.CHROMIUM_PATH || ['chromium', 'chromium-browser', 'google-chrome'].some(hasCommand);
  const commands = [
    ...(addonLoads() ? [] : BUILD_TOOLS.filter((name) => !hasCommand(name))),
    ...(args.includes('--tests') && !hasChromium ? ['chromium'] : []),
  ];
  if (hasCommand('apt-get') && hasCommand('dpkg-query')) {
    const packages = [
      ...notInstalled([
        ...DRIVER_PACKAGES,
        ...(args.includes('--tests') ? TEST_FONTS : []),
        ...args.filter((arg) => !arg.startsWith('--')),
      ]),
      ...commands,
    ];
    return packages.length > 0 ? installWithApt(packages) : undefined;
  }
  if (commands.length === 0 && (process.env.DISPLAY || hasCommand('Xvfb'))) return undefined;
  const browser = commands.includes('chromium') ? ' chromium' : '';
  if (hasCommand('dnf'))
    return `sudo dnf install xorg-x11-server-Xvfb mesa-libGL mesa-dri-drivers gcc-c++ make${browser}`;
  if (hasCommand('pacman')) return `sudo pacman -S --needed xorg-server-xvfb mesa base-devel python${browser}`;
  return `your package manager, for Xvfb, Mesa's OpenGL drivers and ${['a C++ compiler', ...commands].join(', ')}`;
}

/** @param {string} path @returns {any} */
function readJson(path) {
  return existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : undefined;
}

/** Of the packages, only gl needs its install script, and only to draw. */
function setUpPackages() {
  const locked = readJson('package-lock.json').packages;
  const { dependencies, devDependencies, optionalDependencies } = readJson('package.json');
  const lacking = Object.keys({ ...dependencies, ...devDependencies, ...optionalDependencies }).filter(
    (name) => readJson(`node_modules/${name}/package.json`)?.version !== locked[`node_modules/${name}`]?.version,
  );
  if (lacking.length === 0) return;
  const install = [
    'install',
    '--no-save',
    '--include=dev',
    '--include=optional',
    '--ignore-scripts',
    '--no-audit',
    '--no-fund',
  ];
  console.error('Installing npm packages.');
  if (!npm(install)) stop(`They could not be installed. Run this, then try again:\n  npm ${install.join(' ')}`);
}

/** Gives what is wrong, if drawing cannot be had. @param {string[]} args @returns {string | undefined} */
function setUpDrawing(args) {
  const remedy = process.platform === 'linux' ? setUpLinux(args) : undefined;
  if (remedy) return `Some system packages are missing. Run this, then try again:\n  ${remedy}`;
  if (addonLoads()) return undefined;
  console.error('Building the package gl, which draws without a display. It may take a minute.');
  // A failed build prints pages of log. npm skips the build without a word under ignore-scripts.
  npm(['rebuild', 'gl', '--silent']);
  if (addonLoads()) return undefined;
  return 'The package gl was not built. To see why, run:\n  npm rebuild gl --ignore-scripts=false --foreground-scripts';
}

function tryForDrawing() {
  const machine = [process.version, ...[...BUILD_TOOLS, 'Xvfb'].filter(hasCommand)].join(' ');
  if (existsSync(FAILED_ATTEMPT) && readFileSync(FAILED_ATTEMPT, 'utf8') === machine) return;
  const fault = setUpDrawing([]);
  if (fault === undefined) return;
  console.error(fault);
  writeFileSync(FAILED_ATTEMPT, machine);
}

const [major, minor] = process.versions.node.split('.').map(Number);
if (major < 20 || (major === 20 && minor < 19)) stop(`Node 20.19 or later is needed; this is ${process.version}.`);
process.chdir(fileURLToPath(new URL('..', import.meta.url)));
const args = process.argv.slice(2);
setUpPackages();
if (args.includes('--drawing')) tryForDrawing();
const fault = args.includes('--tests') ? setUpDrawing(args) : undefined;
if (fault !== undefined) stop(fault);
if (!run([process.execPath, '--import', 'tsx', 'tools/build.ts', '--if-stale'])) process.exit(1);
