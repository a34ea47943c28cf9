// npm runs this after installing in a checkout, before `npm pack`, and in the clone that it makes of a git URL.
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, realpathSync, renameSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';

const root = realpathSync(join(import.meta.dirname, '..'));

/**
 * For `npm install -g` of a git URL, npm prepares its temporary clone with a second install that is global too. That one
 * sets aside the folder that the first is filling, and leaves a link to the clone, which is about to be deleted.
 * This puts the folder back, and returns it.
 */
function undoLinkToClone() {
  const { _PACOTE_NO_PREPARE_: inClone, npm_config_global_prefix: prefix = '' } = process.env;
  const installed = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules/tracemark');
  if (!inClone || !existsSync(installed) || realpathSync(installed) !== root) return undefined;
  rmSync(installed);
  const setAside = readdirSync(dirname(installed)).find((name) => name.startsWith('.tracemark-'));
  if (setAside) renameSync(join(dirname(installed), setAside), installed);
  else mkdirSync(installed);
  return installed;
}

/** @param {string} installed What npm wrote there while it was a link has gone astray. */
function copyDependencies(installed) {
  const { packages } = JSON.parse(readFileSync(join(root, 'package-lock.json'), 'utf8'));
  for (const [path, { dev }] of Object.entries(packages)) {
    if (path === '' || dev || !existsSync(join(root, path))) continue;
    rmSync(join(installed, path), { recursive: true, force: true });
    cpSync(join(root, path), join(installed, path), { recursive: true });
  }
}

if (!process.env.TRACEMARK_PREPARING) {
  const installed = undoLinkToClone();
  await import('./ready.js');
  if (installed) copyDependencies(installed);
}
