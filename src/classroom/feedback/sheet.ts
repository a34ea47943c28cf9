// Says what is on each student's feedback. `html-sheets.ts` and `pdf-sheet.ts` only lay it out.
import { signed } from '../../common/wording';
import {
  type AnswerResult,
  type LeftOutResult,
  leftOutVerdictOf,
  STANDING_WORDS,
  type StudentResult,
  verdictOf,
} from '../export/results';
import type { MarkBook, MarkingStanding } from '../export/types';
import { holdsWork } from '../points';
import { isWorthKeeping } from '../reuse/students-words';
import type { Passage } from '../review/types';
import type { ClassQuestion, ScoreLine } from '../types';
import { ClassmateGuard, type ClassWriting } from './classmate-guard';
import { type Revision, revisionFinder } from './go-back-to';
import type { FeedbackSheet, HeldBackText, SheetChoices, SheetParagraph, SheetSection, Span } from './types';

export interface FeedbackSource {
  book: MarkBook;
  writing: ClassWriting;
  /** Of the class's textbooks. */
  paragraphs: Passage[];
}

/** `ClassmateGuard.show`, for one student. */
type Show = (kind: HeldBackText['kind'], text: string, question?: ClassQuestion) => string | null;

const LINE_WORDS: Record<ScoreLine['kind'], string> = {
  made: '✓ Made: ',
  missing: '✗ Missing: ',
  unjudged: 'Not judged: ',
  deduction: '✗ Misconception: ',
  limit: '',
  adjustment: '',
};

/** The standings that have no total yet, with what the student is told. */
export const UNFINISHED: Partial<Record<MarkingStanding, string>> = {
  unmarked: 'Some answers are not yet marked, so there is no total.',
  'points-unknown': 'The points for some questions are not yet known, so there is no total.',
  'partly-absent': 'Some questions were not handed in, so there is no total.',
};

const quiet = (text: string): SheetParagraph => ({ spans: [{ text, look: 'quiet' }] });

/** Nothing, if the text is held back or all of it went with a deleted student. */
const written = (text: string | null, label?: string): SheetParagraph[] =>
  text && isWorthKeeping(text)
    ? [{ spans: [...(label ? [{ text: `${label}: `, look: 'bold' as const }] : []), { text }] }]
    : [];

/** A key point that is held back keeps its line, so that the lines still add up. */
function keyPoints({ lines, question }: AnswerResult, show: Show): SheetParagraph[] {
  return lines.map(({ kind, points, outOf, text }) => {
    const label = LINE_WORDS[kind];
    const shown = label ? (show('key point', text, question) ?? 'wording not shown') : text;
    const earned = outOf === null ? signed(points) : `${points} / ${outOf}`;
    return { spans: [{ text: label }, { text: shown }, { text: ` (${earned})`, look: 'quiet' }] };
  });
}

/** Says why the points are not what the answer would lead the student to expect. */
function policyNote({ question: { voided, bonus, rightOrWrong }, answer, verdict, lines }: AnswerResult): string {
  if (answer.excused) return '';
  if (voided)
    return voided === 'dropped' ? 'This question does not count.' : 'Everyone gets the points for this question.';
  if (bonus && !holdsWork(answer.status)) return 'A bonus question. Leaving it out costs nothing.';
  return rightOrWrong && verdict === 'incorrect' && lines.length === 0 ? 'Only a fully right answer earns points.' : '';
}

function work({ answer: { status, text } }: AnswerResult): SheetParagraph[] {
  if (status === 'answered') return [{ spans: [{ text }], isAnswer: true }];
  if (status === 'attachment') return [quiet('Handed in as a picture or a file.')];
  return status === 'paper' ? [quiet('Done on paper.')] : [];
}

/** A question from a spreadsheet often starts with its number already. */
function numbered(title: string, text: string): Span[] {
  const hasNumber = /^Q(?:uestion)? ?(\d+)[.):]?(?:\s|$)/i.exec(text)?.[1] === title.slice(1);
  return hasNumber ? [{ text }] : [{ text: `${title}. ` }, { text }];
}

function questionSection(result: AnswerResult, withReferences: boolean, show: Show): SheetSection {
  const { question, title, answer, points, comments } = result;
  const earned = points === null ? '' : ` · ${points} / ${question.points}${question.bonus ? ' bonus' : ''}`;
  // Someone who was absent may still sit the question.
  const references = withReferences && answer.status !== 'absent' ? question.references.slice(0, 1) : [];
  const note = policyNote(result);
  return {
    heading: numbered(title, question.text),
    points: `${verdictOf(result)}${earned}`,
    paragraphs: [
      ...work(result),
      ...keyPoints(result, show),
      ...(note ? [quiet(note)] : []),
      ...comments.flatMap((comment) => written(show('comment', comment, question), 'Comment')),
      ...references.flatMap((reference) => written(show('reference', reference, question), 'Reference')),
    ],
  };
}

function leftOutSection(result: LeftOutResult): SheetSection {
  const { question, points } = result;
  const earned = points === null || question.points === null ? '' : ` · ${points} / ${question.points}`;
  return {
    heading: [{ text: question.text || question.label }],
    points: `${leftOutVerdictOf(result)}${earned}`,
    paragraphs: [],
  };
}

const ownSection = (heading: string, paragraphs: SheetParagraph[], points = ''): SheetSection[] =>
  paragraphs.length > 0 || points ? [{ heading: [{ text: heading }], points, paragraphs }] : [];

function adjustmentSection({ adjustment }: StudentResult, show: Show): SheetSection[] {
  if (!adjustment || adjustment.applied === null) return [];
  const { points, applied, reason } = adjustment;
  const floor = applied === points ? [] : [quiet(`It is ${signed(points)}, but a total is never less than 0.`)];
  return ownSection('Adjustment', [...written(show('reason', reason)), ...floor], signed(applied));
}

function revisionParagraphs({ skill, titles, parts }: Revision, title: (text: string) => string): SheetParagraph[] {
  const questions = titles.join(', ');
  const lead: Span[] = skill
    ? [{ text: title(skill) }, { text: ` (${questions})`, look: 'quiet' }]
    : [{ text: questions }];
  const readings = parts.map(({ textbook, headings, pages }): SheetParagraph => {
    const where = pages.length === 0 ? '' : `, ${pages.length > 1 ? 'pages' : 'page'} ${pages.join(', ')}`;
    const texts = ['Read ', [title(textbook), ...headings.slice(headings[0] === textbook ? 1 : 0)].join(' › '), where];
    return { spans: texts.map((text) => ({ text, look: 'quiet' })) };
  });
  return [{ spans: lead }, ...readings];
}

/** A sheet for each of the results, and what was held back from them. */
export function sheetsOf(
  { book, writing, paragraphs }: FeedbackSource,
  results: readonly StudentResult[],
  { references, released }: SheetChoices,
): { sheets: FeedbackSheet[]; heldBack: HeldBackText[] } {
  const guard = new ClassmateGuard(writing, released);
  const revisionsFor = revisionFinder(paragraphs);
  const sheets = results.map((result): FeedbackSheet => {
    const { student, name, total, maximum, standing, overallComment } = result;
    const reader = { id: student.id, answers: result.answers.map(({ answer }) => answer.text) };
    const show: Show = (...what) => guard.show(reader, ...what);
    const title = (text: string): string => show('title', text) ?? '';
    const assignment = title(book.assignment.name);
    const answers = result.answers.filter(({ answer }) => answer.status !== 'not-asked');
    const about = [assignment, title(book.className), ...(student.section ? [student.section] : [])];
    return {
      name,
      assignment,
      about: about.flatMap((text) => [{ text: ' · ' }, { text }]).slice(1),
      total: total === null ? STANDING_WORDS[standing] : `${total} / ${maximum}`,
      sections: [
        ...ownSection('Not final', written(UNFINISHED[standing] ?? null)),
        ...ownSection('Overall comment', written(show('overall comment', overallComment))),
        ...answers.map((answer) => questionSection(answer, references, show)),
        ...result.leftOut.filter(({ status }) => status !== 'not-asked').map(leftOutSection),
        ...adjustmentSection(result, show),
        ...ownSection(
          'What to go back to',
          revisionsFor(answers).flatMap((revision) => revisionParagraphs(revision, title)),
        ),
      ],
    };
  });
  return { sheets, heldBack: guard.heldBack() };
}
