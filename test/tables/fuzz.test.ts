// Whatever the bytes, a parser of ours gives a result or a refusal. TRACEMARK_FUZZ sets the number of tries.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Random } from '../../src/common/random';
import { Refusal } from '../../src/common/refusal';
import { decodeModel } from '../../src/tracing/trained-model';
import { readers } from '../support/readers';
import { temporaryFolder } from '../support/temporary-folder';

const TRIES = Number(process.env.TRACEMARK_FUZZ ?? 150);

const PIECES = [
  ...[
    '"',
    '""',
    ',',
    ';',
    '\t',
    '\n',
    '\r',
    '\n\n',
    ' ',
    '\0',
    '\uFEFF',
    '\u{1F600}',
    '\\',
    '$',
    '$$',
    '#',
    '>',
    '`',
    '|',
  ],
  ...['-1', '0', '1e999', '99999999999999999999', 'NaN', '31/02/2026', '__proto__', 'constructor', 'null', '[]', '{}'],
  ...['<', '</', '<p>', '</td>', '<![CDATA[', '&#x110000;', '\\frac{', '{', '}', '[', ']', '~~', '_'],
];

/** A few edits, half of them at the edge of a word, where they keep most of the file's shape. */
function mutated(sample: Buffer, random: Random): Buffer {
  let text = sample.toString('latin1');
  for (let edits = 1 + random.below(4); edits > 0; edits--) {
    const words = [...text.slice(0, 4000).matchAll(/[\w.:/-]+/g)];
    const word = random.chance(0.5) ? words[random.below(words.length)] : undefined;
    const at = word?.index ?? random.below(text.length + 1);
    const removed = word?.[0].length ?? [0, 1, random.below(40), text.length][random.below(4)];
    const from = random.below(text.length + 1);
    const piece = Buffer.from(PIECES[random.below(PIECES.length)]).toString('latin1');
    const inserted = [
      '',
      piece,
      piece,
      text.slice(from, from + random.below(80)),
      String.fromCharCode(random.below(256)),
    ];
    text = text.slice(0, at) + inserted[random.below(inserted.length)] + text.slice(at + removed);
  }
  return Buffer.from(text, 'latin1');
}

const fixtures = (folder: string, wanted: RegExp) =>
  Object.fromEntries(
    readdirSync(join('test/fixtures', folder))
      .filter((name) => wanted.test(name) && !name.includes('over-long'))
      .map((name) => [name, readFileSync(join('test/fixtures', folder, name))]),
  );

const PROSE = 'Heat flows from the warm body to the cold one, until both are alike.';
const samples: Record<string, Record<string, Buffer | string>> = {
  log: {
    ...fixtures('logs', /\.csv$/),
    'ghosh.csv': '1\n1,2,3\n4,5,6\n1,0,1\n2\n1,2\n4,5\n0,0\n',
    'gervet.csv': 'user_id\titem_id\ttimestamp\tcorrect\tskill_id\n0\t1\t0\t1\t2\n0\t2\t5\t0\t3\n',
    'pykt.csv': 'fold,uid,questions,concepts,responses,timestamps\n0,7,"1,2","3_4,5","1,0","10,20"\n',
    'datashop.txt':
      'Anon Student Id\tProblem Name\tStep Name\tFirst Transaction Time\tFirst Attempt\tKC (Default)\ns\tp\tx\t2026-01-02 10:00:00\tcorrect\ta~~b\n',
  },
  class: fixtures('answers', /\.(csv|xlsx?)$/),
  marked: {
    'marked.csv':
      'question,reference,answer,mark\nWhy?,It conducts,Metal conducts,correct\nWhy?,It conducts,No,incorrect\n',
    'semeval.xml':
      '<question id="q" module="m"><questionText>Why?</questionText><referenceAnswer category="BEST">It conducts</referenceAnswer><studentAnswer id="a" accuracy="correct">Yes</studentAnswer></question>',
  },
  book: {
    'book.md': `---\ntitle: Heat\n---\n# Heat\n\n${PROSE} It is $\\frac{a_{1}}{b^2}$ [here](x).[^1]\n\n- One\n- Two\n\n$$\nx\n$$\n\n| a | b |\n|---|---|\n| 1 | 2 |\n`,
    'book.html': `<html><title>Heat</title><h1>Heat</h1><p>${PROSE}<sup>2</sup><br><math><mfrac><mi>a</mi><msup><mi>b</mi><mn>2</mn></msup></mfrac></math><table><tr><td>a<td>b</table><pre>x</pre>`,
    'book.txt': `CHAPTER 1\n\nHeat\n====\n\n${PROSE}\nIt is hy-\nphenated.\n\f12\n\n1.1 Cold\n\n${PROSE}\n`,
  },
  study: fixtures('format-1', /^study\.json$/),
  model: fixtures('format-1', /^model\.safetensors$/),
};
const parsers: Record<string, (path: string) => Promise<unknown>> = {
  ...readers,
  model: async (path) => decodeModel(readFileSync(path)),
};

test.each(Object.keys(samples))('a damaged %s file is read or refused, and never crashes its parser', async (kind) => {
  const folder = temporaryFolder();
  const random = new Random(kind);
  const originals = Object.entries(samples[kind]);
  const outcomes = new Set<string>();
  const crashes = new Map<string | undefined, string>();
  for (let attempt = 0; attempt < TRIES; attempt++) {
    const [name, sample] = originals[attempt % originals.length];
    const bytes = mutated(Buffer.from(sample), random);
    writeFileSync(join(folder, name), bytes);
    try {
      await parsers[kind](join(folder, name));
      outcomes.add('read');
    } catch (error) {
      if (error instanceof Refusal) outcomes.add('refused');
      else
        crashes.set(
          (error as Error).stack?.split('\n', 3).join(),
          `${name}: ${JSON.stringify(String(bytes).slice(0, 400))}`,
        );
    }
  }
  expect([...crashes]).toEqual([]);
  expect([...outcomes].sort()).toEqual(['read', 'refused']);
});
