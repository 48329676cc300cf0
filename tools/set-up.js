// Installs what a fresh clone lacks, and builds it. `--tests` adds what the tests need, and other arguments name
// more Debian packages. Plain JavaScript with no imports from npm, since it runs before anything is installed.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const DRIVER_PACKAGES = ['xvfb', 'libgl1', 'libgl1-mesa-dri', 'libx11-6', 'libxext6', 'libdrm2'];
/** The tests of right-to-left text and emoji draw with these. */
const TEST_FONTS = ['fonts-dejavu-core', 'fonts-noto-color-emoji'];
const BUILD_TOOLS = ['g++', 'make', 'python3'];
const ADDON = 'node_modules/gl/build/Release/webgl.node';

/** @param {string} message @returns {never} */
function stop(message) {
  console.error(message);
  process.exit(1);
}

/** Standard output is kept for the command that follows. @param {string[]} command @returns {boolean} */
function run([name, ...args]) {
  return spawnSync(name, args, { stdio: ['inherit', 2, 2], shell: process.platform === 'win32' }).status === 0;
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

/** @param {string[]} packages */
function installWithApt(packages) {
  const install = `apt-get update && apt-get install -y --no-install-recommends ${packages.join(' ')}`;
  const isRoot = process.getuid?.() === 0;
  const sudo = isRoot ? [] : ['sudo', ...(process.stdin.isTTY ? [] : ['--non-interactive'])];
  console.error(`Installing system packages: ${packages.join(' ')}`);
  // One source that cannot be reached fails the update, though the others may have all that is needed.
  if (run([...sudo, 'env', 'DEBIAN_FRONTEND=noninteractive', 'sh', '-c', install.replace('&&', ';')])) return;
  stop(`They could not be installed. Run this, then try again:\n  ${isRoot ? install : `sudo sh -c '${install}'`}`);
}

/** @param {string[]} args */
function setUpSystem(args) {
  const hasChromium = process.env.CHROMIUM_PATH || ['chromium', 'chromium-browser', 'google-chrome'].some(hasCommand);
  const commands = [
    ...(existsSync(ADDON) ? [] : BUILD_TOOLS.filter((name) => !hasCommand(name))),
    ...(args.includes('--tests') && !hasChromium ? ['chromium'] : []),
  ];
  if (hasCommand('apt-get') && hasCommand('dpkg-query')) {
    const packages = [
      ...notInstalled([...DRIVER_PACKAGES, ...args.flatMap((arg) => (arg === '--tests' ? TEST_FONTS : arg))]),
      ...commands,
    ];
    if (packages.length > 0) installWithApt(packages);
    return;
  }
  if (commands.length === 0 && (process.env.DISPLAY || hasCommand('Xvfb'))) return;
  const browser = commands.includes('chromium') ? ' chromium' : '';
  let command = `your package manager, for Xvfb, Mesa's OpenGL drivers and ${['a C++ compiler', ...commands].join(', ')}`;
  if (hasCommand('dnf'))
    command = `sudo dnf install xorg-x11-server-Xvfb mesa-libGL mesa-dri-drivers gcc-c++ make${browser}`;
  if (hasCommand('pacman')) command = `sudo pacman -S --needed xorg-server-xvfb mesa base-devel python${browser}`;
  stop(`Some system packages are missing. Run this, then try again:\n  ${command}`);
}

/** @param {string} path @returns {any} */
function readJson(path) {
  return existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : undefined;
}

function setUpPackages() {
  const locked = readJson('package-lock.json').packages;
  const { dependencies, devDependencies, optionalDependencies } = readJson('package.json');
  const lacking = Object.keys({ ...dependencies, ...devDependencies, ...optionalDependencies }).filter(
    (name) => readJson(`node_modules/${name}/package.json`)?.version !== locked[`node_modules/${name}`]?.version,
  );
  const install = ['npm', 'install', '--no-save', '--include=dev', '--include=optional', '--no-audit', '--no-fund'];
  if (lacking.length > 0) {
    console.error('Installing npm packages. Compiling gl may take a minute.');
    if (!run(install)) stop(`They could not be installed. Run this, then try again:\n  ${install.join(' ')}`);
  }
  // npm drops an optional package without a word when its build fails, and skips the build under ignore-scripts.
  if (existsSync(ADDON)) return;
  const remedy = existsSync('node_modules/gl') ? 'npm rebuild gl --ignore-scripts=false' : install.join(' ');
  stop(`The package gl, which draws without a display, was not built. To build it and see why, run:
  ${remedy} --foreground-scripts`);
}

const [major, minor] = process.versions.node.split('.').map(Number);
if (major < 20 || (major === 20 && minor < 19)) stop(`Node 20.19 or later is needed; this is ${process.version}.`);
process.chdir(fileURLToPath(new URL('..', import.meta.url)));
if (process.platform === 'linux') setUpSystem(process.argv.slice(2));
setUpPackages();
if (!run(['node', '--import', 'tsx', 'tools/build.ts', '--if-stale'])) process.exit(1);
