import { zipSync } from 'fflate';
import { exportTitle } from '../../classroom/export/export-title';
import { expectedIn, inChosenSection, resultsOf, type StudentResult } from '../../classroom/export/results';
import { type SentExport, sentIn } from '../../classroom/export/sent';
import type { ExportedFile, MarkBook, MarkingStanding } from '../../classroom/export/types';
import { handOutNames, safePart } from '../../classroom/feedback/file-names';
import { htmlSheets } from '../../classroom/feedback/html-sheets';
import { missingCharacters } from '../../classroom/feedback/missing-characters';
import { pdfSheet } from '../../classroom/feedback/pdf-sheet';
import { isUnfinished, recipientsAmong } from '../../classroom/feedback/recipients';
import { type FeedbackSource, sheetsOf } from '../../classroom/feedback/sheet';
import type { FeedbackChoices, FeedbackPlan, SheetChoices, SheetWarnings } from '../../classroom/feedback/types';
import { Refusal } from '../../common/refusal';
import { readNames } from './read-names';

interface Request<Choices> {
  source: FeedbackSource;
  choices: Choices;
}

interface Made {
  file: ExportedFile;
  sent: SentExport;
}

interface OnePdf extends Made, SheetWarnings {
  standing: MarkingStanding;
}

/** `fileNames` has one for each of `recipients`. */
interface Audience extends Pick<FeedbackPlan, 'doubtful' | 'passedOver' | 'fileNames'> {
  everyone: StudentResult[];
  expected: StudentResult[];
  recipients: StudentResult[];
}

const DESTINATIONS = { names: '', moodle: ' for Moodle', canvas: ' for Canvas' };

/** Whoever was passed over for want of a total is listed as changed once they have one. */
function sentTo(book: MarkBook, everyone: StudentResult[], results: StudentResult[]): SentExport {
  const waiting = inChosenSection(book, everyone).filter((one) => one.total === null && !results.includes(one));
  return sentIn(book, { channel: 'feedback', results, waiting });
}

async function chooseRecipients({ source: { book }, choices }: Request<FeedbackChoices>): Promise<Audience> {
  const everyone = resultsOf(book);
  const expected = expectedIn(book, everyone);
  const { names, doubtful } = await readNames(choices.naming, everyone);
  const { recipients, passedOver } = recipientsAmong(expected, names, choices.unfinished);
  const fileNames = recipients.map(({ student }) => names.get(student.id) as string);
  return { everyone, expected, doubtful, recipients, passedOver, fileNames };
}

export async function plan(request: Request<FeedbackChoices>): Promise<FeedbackPlan> {
  const { expected, doubtful, recipients, passedOver, fileNames } = await chooseRecipients(request);
  // The printed sheets are for everyone who was expected, so their texts are listed too.
  const { sheets, heldBack } = sheetsOf(request.source, expected, request.choices);
  const isExpected = ({ id }: { id: number }): boolean => expected.some(({ student }) => student.id === id);
  return {
    fileNames,
    unfinished: expected.filter(isUnfinished).length,
    passedOver,
    doubtful: doubtful.filter(({ candidates }) => candidates.some(isExpected)),
    hasCanvasIds: expected.some(({ student }) => student.canvasId),
    heldBack,
    missing: missingCharacters(sheets.filter((_, place) => recipients.includes(expected[place]))),
  };
}

export async function zipOfPdfs(request: Request<FeedbackChoices>, onProgress: (done: number) => void): Promise<Made> {
  const { source, choices } = request;
  const { everyone, recipients, fileNames } = await chooseRecipients(request);
  if (recipients.length === 0) throw new Refusal('No student gets a PDF, so there is nothing to save.');
  const pdfs: Record<string, Uint8Array> = {};
  for (const [place, sheet] of sheetsOf(source, recipients, choices).sheets.entries()) {
    pdfs[fileNames[place]] = await pdfSheet(sheet);
    onProgress((place + 1) / recipients.length);
  }
  const name = `${exportTitle(source.book)} feedback${DESTINATIONS[choices.naming.kind]}.zip`;
  // A PDF is compressed already.
  return { file: { name, bytes: zipSync(pdfs, { level: 0 }) }, sent: sentTo(source.book, everyone, recipients) };
}

export function sheetsToPrint({ source, choices }: Request<SheetChoices>): Made {
  const { book } = source;
  const everyone = resultsOf(book);
  const expected = expectedIn(book, everyone);
  const html = htmlSheets(book.assignment.name, sheetsOf(source, expected, choices).sheets);
  const file = { name: `${exportTitle(book)} feedback.html`, bytes: Buffer.from(html) };
  return { file, sent: sentTo(book, everyone, expected) };
}

/** For the one student whom the book is limited to, however far their marking has got. */
export async function onePdf({ source, choices }: Request<SheetChoices>): Promise<OnePdf> {
  const { book } = source;
  const everyone = resultsOf(book);
  const [result] = inChosenSection(book, everyone);
  if (!result) throw new Refusal(`That student is no longer in "${book.className}".`);
  const { sheets, heldBack } = sheetsOf(source, [result], choices);
  const name = `${safePart(sheets[0].assignment)} - ${handOutNames(everyone).get(result.student.id)}`;
  return {
    file: { name, bytes: await pdfSheet(sheets[0]) },
    sent: sentTo(book, everyone, [result]),
    standing: result.standing,
    heldBack,
    missing: missingCharacters(sheets),
  };
}
