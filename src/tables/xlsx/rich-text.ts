import { SCRIPT_END, SUBSCRIPT, SUPERSCRIPT, writeScripts } from '../raised-text';

const SCRIPTS: Record<string, string | undefined> = { superscript: SUPERSCRIPT, subscript: SUBSCRIPT };

interface TextRun {
  text: string;
  script?: string;
  isStruck?: boolean;
}

/** Gathers the runs of one string, without the phonetic guides that Japanese text carries. */
export class RichText {
  private runs: TextRun[] = [];
  private font: Omit<TextRun, 'text'> = {};
  private inPhoneticGuide = false;

  open(tag: string, { val: value = 'true' }: Record<string, string | undefined>): void {
    if (tag === 'rPh') this.inPhoneticGuide = true;
    else if (tag === 'strike') this.font.isStruck = value === 'true' || value === '1';
    else if (tag === 'vertAlign') this.font.script = SCRIPTS[value];
  }

  close(tag: string, text: string): void {
    if (tag === 't' && !this.inPhoneticGuide) this.runs.push({ text, ...this.font });
    else if (tag === 'r') this.font = {};
    else if (tag === 'rPh') this.inPhoneticGuide = false;
  }

  /** Drops struck-out words. Text that is all struck out is kept, as it is when the cell's style strikes it out. */
  take(): string {
    const runs = this.runs.splice(0);
    const kept = runs.every(({ isStruck }) => isStruck) ? runs : runs.filter(({ isStruck }) => !isStruck);
    const joined = kept.map(({ text, script }) => (script ? script + text + SCRIPT_END : text)).join('');
    return unescapeText(kept.some(({ script }) => script) ? writeScripts(joined) : joined);
  }
}

/** Excel writes a control character as _x000D_. Line ends become those of a CSV cell. */
export function unescapeText(text: string): string {
  return text
    .replace(/_x([0-9a-f]{4})_/gi, (_, code) => String.fromCharCode(parseInt(code, 16)))
    .replace(/\r+\n?/g, '\n');
}
