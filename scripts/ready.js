// Installs and builds whatever a checkout lacks. It runs before any package is there, so it uses Node alone, and it
// writes only to standard error, since the command that follows owns standard output.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));
const BUILD_INPUTS = [
  'src',
  'datasets',
  'resources',
  'electron.vite.config.ts',
  'tsconfig.json',
  'package.json',
  'package-lock.json',
];
const stampFile = join(root, 'out', 'inputs.sha256');
const claimsFolder = join(root, 'out', 'claims');
const OLDEST_CLAIM_MS = 30 * 60_000;

/**
 * @param {string} lockfile
 * @returns {Record<string, { version?: string, optional?: boolean }>}
 */
function packagesOf(lockfile) {
  try {
    return JSON.parse(readFileSync(join(root, lockfile), 'utf8')).packages;
  } catch {
    return {};
  }
}

/** npm lists what it has installed once it has finished, so an install that was cut short does not count. */
function isInstalled() {
  const installed = packagesOf('node_modules/.package-lock.json');
  return Object.entries(packagesOf('package-lock.json')).every(
    ([path, { version, optional }]) =>
      path === '' || (path in installed ? installed[path].version === version : optional),
  );
}

/**
 * @param {string} path From the root.
 * @returns {string[]}
 */
function filesUnder(path) {
  const stats = statSync(join(root, path), { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return stats ? [path] : [];
  return readdirSync(join(root, path))
    .sort()
    .flatMap((name) => filesUnder(join(path, name)));
}

function hashInputs() {
  const hash = createHash('sha256');
  for (const file of BUILD_INPUTS.flatMap(filesUnder)) hash.update(`${file}\0`).update(readFileSync(join(root, file)));
  return hash.digest('hex');
}

function isBuilt() {
  const present = [stampFile, join(root, 'out/main/cli.js'), join(root, 'out/renderer')].every(existsSync);
  return present && readFileSync(stampFile, 'utf8') === hashInputs();
}

/** @param {string} name A process id. */
function isLiveClaim(name) {
  try {
    process.kill(Number(name), 0);
    // An old claim's process id may have gone to another program.
    return Date.now() - statSync(join(claimsFolder, name)).mtimeMs < OLDEST_CLAIM_MS;
  } catch {
    return false;
  }
}

/** Claims the checkout, and backs off while anyone else has too. A dead process's claim is ignored, so none goes stale. */
async function claimCheckout() {
  const own = String(process.pid);
  const release = () => rmSync(join(claimsFolder, own), { force: true });
  for (let attempt = 0; ; attempt++) {
    mkdirSync(claimsFolder, { recursive: true });
    writeFileSync(join(claimsFolder, own), '');
    if (!readdirSync(claimsFolder).some((name) => name !== own && isLiveClaim(name))) return release;
    release();
    if (attempt === 5) console.error('Waiting for another command to finish preparing Tracemark.');
    await setTimeout(50 + 200 * Math.random());
  }
}

/**
 * @param {string} notice
 * @param {string} command Run by a shell, because npm is a batch file on Windows.
 */
function run(notice, command) {
  console.error(notice);
  // Under `npm install -g` or `npm pack --dry-run`, npm's flags would reach this command as variables.
  const env = { ...process.env, TRACEMARK_PREPARING: '1', npm_config_global: 'false', npm_config_dry_run: 'false' };
  const { status } = spawnSync(command, { cwd: root, shell: true, stdio: ['ignore', 2, 2], env });
  if (status === 0) return;
  console.error(`"${command}" failed.`);
  process.exit(1);
}

function checkNodeVersion() {
  const { engines } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
  const oldest = engines.node.replace('>=', '');
  if (process.versions.node.localeCompare(oldest, 'en', { numeric: true }) >= 0) return;
  console.error(`Tracemark needs Node ${oldest} or later. This is Node ${process.versions.node}.`);
  process.exit(1);
}

if (!isInstalled() || !isBuilt()) {
  checkNodeVersion();
  const release = await claimCheckout();
  if (!isInstalled()) run('Installing packages.', 'npm ci --include=dev --no-audit --no-fund --loglevel=error');
  if (!isBuilt()) {
    const inputs = hashInputs();
    rmSync(stampFile, { force: true });
    run('Building Tracemark.', 'npm run --silent build -- --logLevel warn');
    writeFileSync(stampFile, inputs);
  }
  release();
}
