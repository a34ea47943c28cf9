import { pipeline } from 'node:stream/promises';
import { Command } from 'commander';
import { countOf } from '../common/wording';
import { standardOutput } from './output/standard-output';
import { withProgress } from './progress';

export const textbookCommand: Command = new Command('textbook')
  .description('print the paragraphs of a textbook, one JSON object per line')
  .argument('<file>', 'a PDF, EPUB, DOCX, HTML, Markdown or plain text file, gzipped or not')
  .option('--encoding <name>', 'the text encoding, such as windows-1252')
  .action(async (path: string, { encoding }: { encoding?: string }) => {
    const { readTextbook } = await import('../grading/textbook/read-textbook');
    const { title, paragraphs, notes } = await withProgress(({ signal, show }) =>
      readTextbook(path, { signal, encoding, onProgress: (fraction) => show(fraction, 'reading') }),
    );
    console.error([`${title}: ${countOf(paragraphs.length, 'paragraph')}.`, ...notes].join('\n'));
    await pipeline(
      paragraphs.map((paragraph) => `${JSON.stringify(paragraph)}\n`),
      standardOutput,
      { end: false },
    );
  });
