import { escapeUTF8 as escapeHtml } from 'entities/escape';
import Papa from 'papaparse';
import type { WeakSkill } from '../../api/types';
import { countOf } from '../../common/wording';
import { heatMapTable, percent, table } from './html';
import type { MarkedSampleClass } from './mark-sample-class';

export const markingRows = ({ questions }: MarkedSampleClass): string[][] => [
  ['Question', 'Answers', 'Groups marked', 'Accepted', 'Agree with the labels'],
  ...questions.map(({ text, answers, groupsMarked, accepted, agreed }) =>
    [text, answers, groupsMarked, accepted, agreed].map(String),
  ),
];

function weakSkillHtml({ skill, chance, stuck, questions, textbookParts }: WeakSkill): string {
  const points = [
    ...questions.flatMap(({ text, wrongAnswers }) =>
      wrongAnswers.slice(0, 1).map((wrong) => `${text} ${countOf(wrong.count, 'student')} wrote “${wrong.text}”`),
    ),
    ...textbookParts.map(({ headings, pages }) => `Go back to ${headings.join(' › ')}, page ${pages.join(', ')}.`),
  ];
  return `<h4>${escapeHtml(skill)}: ${percent(chance)}, with ${countOf(stuck.length, 'student')} stuck</h4>
<ul>${points.map((point) => `<li>${escapeHtml(point)}</li>`).join('')}</ul>`;
}

export function markingSection(marked: MarkedSampleClass): string {
  const { assignment, grader, totals, mastery, reteach } = marked;
  const { method } = mastery;
  const source =
    method.kind === 'model'
      ? `Of ${method.trials.length} models, <b>${method.trials[0].model}</b> won a cross-validation on this class. Each figure is its chance of a right answer.`
      : 'There are too few marks for a model, so each figure is the share of right answers.';
  return `<h2>From answers to marks to mastery</h2>
<p>The students are simulated. Their answers and the textbook are model-written, and the marks are model-labelled.</p>
<h3>Marking ${escapeHtml(assignment)}</h3>
<p>The grader was <b>${escapeHtml(grader)}</b>. Standing in for the teacher, the demo gave the sample's labels to the groups
that the grader put first, and accepted its suggestions for the rest. For the closed questions it confirmed the rules' marks.</p>
${table(markingRows(marked))}
<details><summary>The marks, as exported</summary>${table(Papa.parse<string[]>(totals, { skipEmptyLines: true }).data)}</details>
<h3>What to reteach</h3>
${reteach.skills.map(weakSkillHtml).join('\n')}
<h3>The class's mastery</h3>
<p>${source}</p>
${heatMapTable(mastery)}`;
}
