// The fonts that ship, which come from their npm packages. The build packs them into a folder beside the code.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';

export interface FontFile {
  /** Both from `node_modules`. */
  path: string;
  licence: string;
  /** The characters for which it is the first choice. */
  script?: RegExp;
}

function googleFont(family: string, script?: RegExp, weight = '400Regular'): FontFile {
  const folder = `@expo-google-fonts/${family.toLowerCase().replaceAll(' ', '-')}`;
  const path = `${folder}/${weight}/${family.replaceAll(' ', '')}_${weight}.ttf`;
  return { path, licence: `${folder}/LICENSE_FONT`, script };
}

/** Each has a Noto font of its own name. */
const SCRIPTS = [
  ...['Arabic', 'Hebrew', 'Ethiopic', 'Thai', 'Khmer', 'Myanmar', 'Sinhala'],
  ...['Devanagari', 'Bengali', 'Gurmukhi', 'Gujarati', 'Oriya', 'Tamil', 'Telugu', 'Kannada', 'Malayalam'],
];

export const REGULAR = googleFont('Noto Sans');
export const BOLD = googleFont('Noto Sans', undefined, '700Bold');

/** In the order in which they are tried for a character that is of none of their scripts. */
export const OTHER_FONTS: FontFile[] = [
  { path: 'dejavu-fonts-ttf/ttf/DejaVuSans.ttf', licence: 'dejavu-fonts-ttf/LICENSE' },
  googleFont('Noto Sans Math'),
  googleFont('Noto Emoji', /[\p{Emoji_Presentation}\p{Regional_Indicator}]/u),
  ...SCRIPTS.map((script) => googleFont(`Noto Sans ${script}`, new RegExp(`\\p{scx=${script}}`, 'u'))),
  googleFont('Noto Sans SC', /[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{scx=Bopomofo}]/u),
  googleFont('Nanum Gothic', /\p{sc=Hangul}/u),
];

const packedPath = (folder: string, { path }: FontFile): string => join(folder, 'fonts', `${basename(path)}.gz`);

/** Code that runs from its source has no packed fonts beside it, but has the packages. */
export function readFontFile(file: FontFile): Buffer {
  const packed = packedPath(import.meta.dirname, file);
  if (existsSync(packed)) return gunzipSync(readFileSync(packed));
  return readFileSync(join(import.meta.dirname, '../../node_modules', file.path));
}

/** For the build. Writes the fonts and their licences into `fonts/` in the folder of the bundled code. */
export function packFonts(packages: string, folder: string): void {
  const files = [REGULAR, BOLD, ...OTHER_FONTS];
  mkdirSync(join(folder, 'fonts'), { recursive: true });
  for (const file of files) {
    writeFileSync(packedPath(folder, file), gzipSync(readFileSync(join(packages, file.path)), { level: 1 }));
  }
  const licences = files.map(
    ({ path, licence }) => `## ${basename(path)}\n\n${readFileSync(join(packages, licence), 'utf8')}`,
  );
  writeFileSync(join(folder, 'fonts/licences.md'), ['# The fonts in feedback PDFs', ...licences].join('\n\n'));
}
