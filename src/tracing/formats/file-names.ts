import { existsSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';

/** A file's name without its folder and extensions. */
export function fileStemOf(path: string): string {
  return basename(path).replace(/(?:\.[a-z]\w*)?(?:\.gz)?$/i, '');
}

/** The companion file that the user named, else the first of `places` that exists, relative to the log's folder. */
export function findCompanion(name: string, named: string[], logPath = '', places: string[] = []): string | undefined {
  const nearby = places.flatMap((place) => [name, `${name}.gz`].map((file) => resolve(dirname(logPath), place, file)));
  return named.find((path) => basename(path).toLowerCase().startsWith(name)) ?? nearby.find((path) => existsSync(path));
}
