// Brightspace's "attempt details" has a row for each part of each answer: every choice offered, blank or pair to match.
import { groupBy } from '../../common/group-by';
import { Refusal } from '../../common/refusal';
import { sum } from '../../statistics/summary';
import { findColumn, hasColumns } from '../../tables/header';
import { cellAt } from '../../tables/table';
import { amountIn, columnsMatching, textKey } from '../cells';
import { identityReader } from '../columns/student-columns';
import type { AnswerFormat, Attempt } from '../format';
import type { HeadedTable } from '../headed-table';
import { htmlText } from '../html-text';
import { lineOf } from '../notes';
import type { StatedKind } from '../types';
import { type ColumnShapes, headingsFrom, WHOLE_NUMBER } from './column-shapes';
import { scoreIn } from './lms-points';
import { AskedQuestions } from './numbered-questions';
import { withAttachments, withNotAsked } from './without-text';

const OWN_HEADINGS =
  /^(?:orgdefinedid|attempt(?:start|end)?|q(?:type|title|text)?|bonus|difficulty|answer(?:match)?|score|outof)$/;
const HEADINGS = [
  ...['Org Defined ID', 'Username', 'FirstName', 'LastName', 'Attempt #', 'Attempt Start', 'Attempt End', 'Section #'],
  ...['Q #', 'Q Type', 'Q Title', 'Q Text', 'Bonus?', 'Difficulty', 'Answer', 'Answer Match', 'Score', 'Out Of'],
];

/** How each type of question holds its answer. */
type Kind = 'written' | 'choice' | 'typed' | 'pairs';
const KINDS: Partial<Record<string, Kind>> = {
  WR: 'written',
  LA: 'written',
  MC: 'choice',
  'T/F': 'choice',
  'M-S': 'choice',
  SA: 'typed',
  MSA: 'typed',
  FIB: 'typed',
  MAT: 'pairs',
  ORD: 'pairs',
};
const STATED_KINDS: Partial<Record<string, StatedKind>> = {
  WR: 'written',
  LA: 'written',
  MC: 'choice',
  'T/F': 'choice',
  'M-S': 'choices',
};
const TICK = /^(?:un)?checked$/i;

interface AnswerPart {
  line: number;
  cells: string[];
  /** The same for all the rows of one student's attempt. */
  attempt: string;
  /** The section and the number, which differ between attempts if the questions are shuffled. */
  place: string;
  type: string;
  heading: string;
  text: string;
  answer: string;
  match: string;
  score?: number;
  outOf: number | null;
}

/** "Section #" numbers a part of the quiz. A site may add another column, with the student's section. */
function quizPartColumn(header: string[]): number | undefined {
  const columns = columnsMatching(header, /^section$/);
  return columns.find((at) => header[at].includes('#')) ?? columns.find((at) => at + 1 === findColumn(header, 'q'));
}

function partsOf({ header, rows }: HeadedTable): AnswerPart[] {
  const columns = new Map(HEADINGS.map((heading) => [heading, findColumn(header.cells, heading)]));
  columns.set('Section #', quizPartColumn(header.cells) ?? null);
  return rows.map(({ line, cells }) => {
    const cell = (heading: string): string => cellAt(cells, columns.get(heading)).trim();
    const text = htmlText(cell('Q Text')).trim();
    const place = [cell('Section #'), cell('Q #')].filter(Boolean).join('.');
    return {
      line,
      cells,
      attempt: textKey(HEADINGS.slice(0, HEADINGS.indexOf('Attempt End')).map(cell).join('|')),
      place,
      type: cell('Q Type').toUpperCase(),
      heading: text || cell('Q Title') || `Question ${place}`,
      text,
      answer: htmlText(cell('Answer')),
      match: cell('Answer Match'),
      score: scoreIn(cell('Score')),
      outOf: amountIn(cell('Out Of')),
    };
  });
}

/** Whether two attempts differ under "Answer". */
function differsBetweenAttempts(parts: AnswerPart[]): boolean {
  const attempts = [...groupBy(parts, ({ attempt }) => attempt).values()];
  return new Set(attempts.map((own) => own.map(({ answer }) => answer).join('\n'))).size > 1;
}

/**
 * The questions whose typed answers are under "Answer". Usually they are under "Answer Match", and "Answer" may then
 * hold the answer key, which must not be taken for the answer of a student who left it blank.
 */
function typedUnderAnswer(parts: AnswerPart[]): Set<string> {
  const byQuestion = [...groupBy(parts, ({ heading }) => heading)].filter(([, own]) =>
    own.every(({ match }) => !match),
  );
  const isTypedByStudents = (own: AnswerPart[]): boolean =>
    !(own[0].type in KINDS) || own.some(({ score }) => score) || differsBetweenAttempts(own);
  return new Set(byQuestion.filter(([, own]) => isTypedByStudents(own)).map(([heading]) => heading));
}

function kindOf(parts: AnswerPart[], file: string): Kind {
  const [{ type, line }] = parts;
  if (parts.every(({ match }) => TICK.test(match))) return 'choice';
  const kind = KINDS[type] ?? (parts.length === 1 ? 'typed' : undefined);
  if (kind && (kind !== 'choice' || parts.every(({ match }) => !match || TICK.test(match)))) return kind;
  throw new Refusal(
    `The Brightspace question of type "${type}" on ${lineOf({ file, line })} does not say in a known way what the student chose. Export the quiz with your account's language set to English.`,
  );
}

function answerOf(parts: AnswerPart[], kind: Kind, isUnderAnswer: boolean): string {
  if (kind === 'choice') {
    const chosen = parts.filter(({ match }) => /^checked$/i.test(match)).map(({ answer }) => answer);
    return chosen.sort().join('; ');
  }
  const given = parts.map(({ answer, match }) =>
    kind === 'written' || (kind === 'typed' && isUnderAnswer) ? answer : htmlText(match),
  );
  if (!given.some(Boolean)) return '';
  const shown = given.map((text) => text || '(blank)');
  return (kind === 'pairs' ? shown.map((text, at) => `${parts[at].answer} → ${text}`).sort() : shown).join('; ');
}

/** Each row repeats the question's score. If the rows disagree, each scores its own part, so they are added. */
function scoreOf(parts: AnswerPart[]): number | undefined {
  const scores = parts.flatMap(({ score }) => score ?? []);
  return new Set(scores).size > 1 ? sum(scores) : scores[0];
}

function englishHeadings(columns: ColumnShapes): Map<number, string> | undefined {
  const at = (heading: string): number => HEADINGS.indexOf(heading);
  const fits =
    columns.headings.length === HEADINGS.length &&
    !columns.has('q type') &&
    columns.holdsTimes(at('Attempt Start')) &&
    ['Attempt #', 'Q #'].every((heading) => columns.holds(at(heading), WHOLE_NUMBER)) &&
    columns.holds(at('Q Type'), /^[\p{Lu}/-]{2,4}$/u);
  return fits ? new Map(headingsFrom(0, HEADINGS)) : undefined;
}

export const brightspace: AnswerFormat = {
  title: 'Brightspace quiz (attempt details)',
  traits: { isLmsQuiz: true },
  recognises: (header) => hasColumns(header, 'attempt', 'q type', 'q text', 'answer', 'answer match'),
  englishHeadings,
  ownColumns: (header) => [...columnsMatching(header, OWN_HEADINGS), ...[quizPartColumn(header) ?? []].flat()],
  read(table) {
    const header = table.header.cells;
    const number = findColumn(header, 'org defined id');
    const attemptNumber = findColumn(header, 'attempt');
    const start = findColumn(header, 'attempt start');
    const end = findColumn(header, 'attempt end');
    const identityIn = identityReader(header, table.rows, number === null ? {} : { number: [number] });
    const parts = partsOf(table).filter(({ type }) => type !== '');
    const underAnswer = typedUnderAnswer(parts);
    const asked = new AskedQuestions();

    const byAttempt = groupBy(parts, ({ attempt, cells }) => attempt + JSON.stringify(identityIn(cells)));
    const attempts = [...byAttempt.values()].map((own): Attempt => {
      const [{ line, cells }] = own;
      const answers = new Map<number, string>();
      const lmsPoints = new Map<number, number>();
      for (const rows of groupBy(own, ({ place, heading }) => `${place}\n${heading}`).values()) {
        const [{ heading, text, outOf, type }] = rows;
        const kind = kindOf(rows, table.name);
        // "Which is true?" with other choices is another question.
        const offered = kind === 'choice' ? rows.map(({ answer }) => answer).sort() : [];
        const key = [heading, ...offered].join('\n');
        const question = asked.positionOf(
          { heading, text, key, points: outOf, statedKind: STATED_KINDS[type] },
          answers,
        );
        answers.set(question, answerOf(rows, kind, underAnswer.has(heading)));
        const score = scoreOf(rows);
        if (score !== undefined) lmsPoints.set(question, score);
      }
      const time = cellAt(cells, end).trim();
      return {
        line,
        identity: identityIn(cells),
        answers,
        lmsPoints,
        number: amountIn(cellAt(cells, attemptNumber)) ?? undefined,
        time: time || cellAt(cells, start),
        unfinished: end !== null && time === '',
      };
    });
    return withNotAsked(withAttachments({ questions: asked.questions(), attempts, notes: [] }));
  },
};
