import { readFileSync } from 'node:fs';
import { join } from 'node:path';

const { platform, arch } = process;
const SQLITE_BUILDS = { linux: `linux-${arch}-gnu`, darwin: `darwin-${arch}`, win32: `win32-${arch}-msvc` };
const unbundled = ['libsql', '@neon-rs/load', 'detect-libc', `@libsql/${SQLITE_BUILDS[platform]}`];

// For a machine that cannot download Electron.
const electronDist = process.env.ELECTRON_OVERRIDE_DIST_PATH;

/** @type {import('electron-builder').Configuration} */
export const configuration = {
  appId: 'org.tracemark.app',
  productName: 'Tracemark',
  artifactName: 'Tracemark-${version}-${os}-${arch}.${ext}',
  directories: { output: 'release' },
  icon: 'resources/icon.png',
  ...(electronDist && { electronDist, electronVersion: readFileSync(join(electronDist, 'version'), 'utf8').trim() }),
  electronLanguages: ['en-US', 'en-GB', 'en', 'en_GB'],

  // The packages are named below, so that neither other systems' binaries nor the cuda device come along.
  beforeBuild: async () => false,
  files: [
    'package.json',
    'out/{main,preload,renderer}/**',
    `out/bin/*/${platform}/${arch}/**`,
    'resources/**',
    ...unbundled.map((name) => ({ from: `node_modules/${name}`, to: `node_modules/${name}` })),
  ],
  asarUnpack: ['out/bin/**', 'node_modules/@libsql/**', 'resources/icon.png'],
  extraResources: [{ from: 'packaging/bin', to: 'bin', filter: platform === 'win32' ? '*.cmd' : 'tracemark' }],
  extraFiles: ['LICENSE'],
  publish: null,

  electronFuses: {
    runAsNode: false,
    enableNodeOptionsEnvironmentVariable: false,
    enableNodeCliInspectArguments: false,
    grantFileProtocolExtraPrivileges: false,
    onlyLoadAppFromAsar: true,
    enableEmbeddedAsarIntegrityValidation: true,
    resetAdHocDarwinSignature: true,
  },

  linux: { executableName: 'tracemark', category: 'Education' },
  win: { target: 'nsis' },
  nsis: { oneClick: true, perMachine: false, deleteAppDataOnUninstall: false },
  mac: { target: 'dmg', category: 'public.app-category.education' },
};
