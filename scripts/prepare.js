// npm runs this after installing in a checkout, before `npm pack`, and in the clone that it makes of a git URL.
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, realpathSync, renameSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';

const root = realpathSync(join(import.meta.dirname, '..'));

/**
 * For `npm install -g` of a git URL, npm prepares its temporary clone with a second install that is global too. That one
 * sets aside the folder that the first is filling, and leaves a link to the clone, which is about to be deleted.
 * This puts the folder back, and returns it.
 *
 * It rests on npm's internals, and test/installed/npm.spec.ts fails when they change or it is no longer needed.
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

/**
 * What npm installed while the folder was a link went into the clone. Only SQLite's package is needed at run time, so
 * it is copied, with its own dependencies inside it, where the rest of npm's install cannot disturb them.
 *
 * @param {string} installed
 */
function copySqlite(installed) {
  const target = join(installed, 'node_modules/libsql');
  cpSync(join(root, 'node_modules/libsql'), target, { recursive: true });
  const { dependencies, optionalDependencies } = JSON.parse(readFileSync(join(target, 'package.json'), 'utf8'));
  for (const name of Object.keys({ ...dependencies, ...optionalDependencies })) {
    const source = join(root, 'node_modules', name);
    if (existsSync(source)) cpSync(source, join(target, 'node_modules', name), { recursive: true });
  }
}

if (!process.env.TRACEMARK_PREPARING) {
  const installed = undoLinkToClone();
  await import('./ready.js');
  if (installed) copySqlite(installed);
}
