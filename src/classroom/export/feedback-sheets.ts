import { escapeUTF8 as escape } from 'entities';
import { signed } from '../../common/wording';
import { holdsWork } from '../points';
import {
  type AnswerResult,
  expectedIn,
  type LeftOutResult,
  leftOutVerdictOf,
  resultsOf,
  STANDING_WORDS,
  type StudentResult,
  verdictOf,
} from './results';
import type { MarkBook } from './types';

const STYLE = `
  @page { margin: 16mm; }
  * { margin: 0; box-sizing: border-box; }
  body { max-width: 46rem; margin: auto; color: #111; font: 10.5pt/1.4 system-ui, sans-serif; overflow-wrap: anywhere; }
  article + article { break-before: page; }
  header, .question { display: flex; justify-content: space-between; align-items: baseline; gap: 1.5em; }
  header { padding-bottom: 0.6em; border-bottom: 2px solid; }
  h1 { font-size: 1.5em; }
  h2 { font-size: 1em; }
  section { padding: 0.7em 0; border-bottom: 1px solid #bbb; break-inside: avoid; }
  section > * + * { margin-top: 0.35em; }
  blockquote { padding-left: 0.8em; border-left: 3px solid #bbb; }
  ul { padding: 0; list-style: none; }
  bdi, blockquote { white-space: pre-wrap; }
  .points { flex: none; font-weight: 600; }
  .points::first-letter { text-transform: uppercase; }
  header .points { font-size: 1.5em; }
  .quiet { color: #555; }
  @media screen { article { padding: 2.5rem 1rem; } }`;

/** Isolated, so that a name or a comment in Arabic does not reorder what is around it. */
const text = (value: string): string => `<bdi>${escape(value)}</bdi>`;

const labelled = (label: string, value: string): string => `<p><b>${label}:</b> ${text(value)}</p>`;

const LINE_WORDS = {
  made: '✓ Made: ',
  missing: '✗ Missing: ',
  unjudged: 'Not judged: ',
  deduction: '✗ Misconception: ',
  limit: '',
  adjustment: '',
};

function keyPoints({ lines }: AnswerResult): string {
  const items = lines.map(({ kind, points, outOf, ...line }) => {
    const earned = outOf === null ? signed(points) : `${points} / ${outOf}`;
    return `<li>${LINE_WORDS[kind]}${text(line.text)} <span class="quiet">(${earned})</span></li>`;
  });
  return items.length > 0 ? `<ul>${items.join('')}</ul>` : '';
}

/** Says why the points are not what the answer would lead the student to expect. */
function policyNote({ question: { voided, bonus, rightOrWrong }, answer, verdict, lines }: AnswerResult): string {
  const quiet = (words: string): string => `<p class="quiet">${words}</p>`;
  if (answer.excused) return '';
  if (voided)
    return quiet(
      voided === 'dropped' ? 'This question does not count.' : 'Everyone gets the points for this question.',
    );
  if (bonus && !holdsWork(answer.status)) return quiet('A bonus question. Leaving it out costs nothing.');
  return rightOrWrong && verdict === 'incorrect' && lines.length === 0
    ? quiet('Only a fully right answer earns points.')
    : '';
}

function section(result: AnswerResult, withReferences: boolean): string {
  const { question, title, answer, points, comments } = result;
  const earned = points === null ? '' : ` · ${points} / ${question.points}${question.bonus ? ' bonus' : ''}`;
  // Someone who was absent may still sit the question.
  const references = withReferences && answer.status !== 'absent' ? question.references.slice(0, 1) : [];
  return `<section>
    <div class="question"><h2>${title}. ${text(question.text)}</h2><p class="points">${verdictOf(result)}${earned}</p></div>
    ${answer.status === 'answered' ? `<blockquote dir="auto">${escape(answer.text)}</blockquote>` : ''}
    ${answer.status === 'attachment' ? '<p class="quiet">Handed in as a picture or a file.</p>' : ''}
    ${answer.status === 'paper' ? '<p class="quiet">Done on paper.</p>' : ''}
    ${keyPoints(result)}${policyNote(result)}
    ${comments.map((comment) => labelled('Comment', comment)).join('')}
    ${references.map((reference) => labelled('Reference', reference)).join('')}
  </section>`;
}

function leftOutSection(result: LeftOutResult): string {
  const { question, points } = result;
  const earned = points === null || question.points === null ? '' : ` · ${points} / ${question.points}`;
  return `<section>
    <div class="question"><h2>${text(question.text || question.label)}</h2><p class="points">${leftOutVerdictOf(result)}${earned}</p></div>
  </section>`;
}

function adjustmentSection({ adjustment }: StudentResult): string {
  if (!adjustment || adjustment.applied === null) return '';
  const { points, applied, reason } = adjustment;
  return `<section>
    <div class="question"><h2>Adjustment</h2><p class="points">${signed(applied)}</p></div>
    <p>${text(reason)}</p>
    ${applied === points ? '' : `<p class="quiet">It is ${signed(points)}, but a total is never less than 0.</p>`}
  </section>`;
}

function sheet({ className, assignment }: MarkBook, result: StudentResult, withReferences: boolean): string {
  const { student, name, total, maximum, standing } = result;
  const answers = result.answers.filter(({ answer }) => answer.status !== 'not-asked');
  const leftOut = result.leftOut.filter(({ status }) => status !== 'not-asked');
  return `<article>
    <header>
      <div><h1>${text(name)}</h1><p class="quiet">${text(assignment.name)} · ${text(className)}${student.section ? ` · ${text(student.section)}` : ''}</p></div>
      <p class="points">${total === null ? STANDING_WORDS[standing] : `${total} / ${maximum}`}</p>
    </header>
    ${answers.map((answer) => section(answer, withReferences)).join('')}
    ${leftOut.map(leftOutSection).join('')}${adjustmentSection(result)}
  </article>`;
}

/** One HTML page that needs no other file, and prints each student on a new sheet. */
export function feedbackSheets(book: MarkBook, withReferences: boolean): string {
  return `<!doctype html>
<html lang="en">
<head>
  <meta charset="utf-8">
  <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
  <meta name="viewport" content="width=device-width">
  <title>${escape(book.assignment.name)}: feedback</title>
  <style>${STYLE}</style>
</head>
<body>${expectedIn(book, resultsOf(book))
    .map((result) => sheet(book, result, withReferences))
    .join('\n')}</body>
</html>
`;
}
