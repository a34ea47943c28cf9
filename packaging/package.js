// Builds the installers for this system into release/. The targets can be named: deb, AppImage, nsis or dmg.
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Arch, build, Platform } from 'electron-builder';
import { configuration } from './configuration.js';

const DEFAULT_TARGETS = { linux: 'deb', darwin: 'dmg', win32: 'nsis' };
const root = fileURLToPath(new URL('..', import.meta.url));
const targets = process.argv.length > 2 ? process.argv.slice(2) : [DEFAULT_TARGETS[process.platform]];

/** electron-builder's own deb target downloads a Ruby program. This one needs only dpkg and fakeroot. */
async function buildDeb() {
  const { default: createDeb } = await import('electron-installer-debian');
  const { packagePaths } = await createDeb({
    src: join(root, 'release', process.arch === 'x64' ? 'linux-unpacked' : `linux-${process.arch}-unpacked`),
    dest: join(root, 'release'),
    arch: process.arch === 'x64' ? 'amd64' : process.arch,
    bin: 'resources/bin/tracemark',
    section: 'education',
    categories: ['Education'],
    genericName: 'Marking and mastery',
    icon: { scalable: join(root, 'resources/icon.svg'), '512x512': join(root, 'resources/icon.png') },
    depends: ['libasound2 | libasound2t64'],
    compression: 'xz',
  });
  return packagePaths;
}

const ownTargets = targets.map((target) => (target === 'deb' ? 'dir' : target));
const built = await build({
  projectDir: root,
  config: configuration,
  targets: Platform.current().createTarget(ownTargets, Arch[process.arch]),
});
if (targets.includes('deb')) built.push(...(await buildDeb()));
console.log(built.join('\n'));
