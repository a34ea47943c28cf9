<script lang="ts">
  import type { AnswerStatus } from '../../../api/types';
  import { countOf } from '../../../common/wording';
  import Notice from '../../components/Notice.svelte';
  import Stats from '../../components/Stats.svelte';
  import { listOf, whole } from '../../shared/format';
  import { STATUS_WORDS } from '../../shared/status-words';
  import type { ClassPreview } from './class-import.svelte';

  let { shown }: { shown: ClassPreview } = $props();

  const { target, students, changes, files, notes } = $derived(shown);
  const questions = $derived(shown.questions.filter(({ place }) => place !== 'left-out'));
  const newStudents = $derived(students.filter(({ id, doubt }) => id === null && doubt?.decided !== false).length);
  const newQuestions = $derived(questions.filter(({ place }) => place === 'new').length);
  const replaced = $derived(changes.filter(({ replace }) => replace).length);
  const rescored = $derived(
    shown.questions.filter(
      ({ place, quiz, bringsPoints }) =>
        place === 'left-out' && quiz.questionId === null && quiz.counted && bringsPoints,
    ).length,
  );
  const updated = $derived(questions.filter(({ change }) => Object.keys(change).length > 0).length);

  const scores = $derived(questions.map((question) => question.scores));
  const lmsScores = $derived(scores.reduce((sum, { kept, isOnPaper }) => sum + (isOnPaper ? 0 : kept), 0));
  const marksTaken = $derived(scores.reduce((sum, { changed }) => sum + changed, 0));
  const marksRemoved = $derived(scores.reduce((sum, { withdrawn }) => sum + withdrawn, 0));

  const count = (status: AnswerStatus): number => questions.reduce((sum, { counts }) => sum + counts[status], 0);
  const isAllOnPaper = $derived(count('paper') > 0 && count('answered') + count('blank') === 0);

  function statOf(status: keyof typeof STATUS_WORDS, detail: string): Record<'label' | 'value' | 'detail', string> {
    return { label: STATUS_WORDS[status].label, value: whole(count(status)), detail };
  }

  const stats = $derived([
    ...(students.length > 0
      ? [
          {
            label: 'Students',
            value: whole(students.length),
            detail: target.classId && `In the files; ${whole(newStudents)} new`,
          },
        ]
      : []),
    ...(questions.length > 0 ? [{ label: 'Questions', value: whole(questions.length) }] : []),
    ...(shown.hasAnswers
      ? [
          ...(isAllOnPaper
            ? []
            : [
                {
                  label: 'Answered',
                  value: whole(count('answered')),
                  detail: target.assignmentId && 'With those already stored',
                },
              ]),
          ...(lmsScores > 0 ? [{ label: 'Scored by the LMS', value: whole(lmsScores), detail: 'Kept as marks' }] : []),
          ...(count('paper') > 0 ? [statOf('paper', 'Points, with no text')] : []),
          ...(count('attachment') > 0 ? [statOf('attachment', 'Not in the export; waits for your mark')] : []),
          ...(isAllOnPaper ? [] : [statOf('blank', 'Handed in with nothing written')]),
          statOf('absent', 'Not handed in'),
          ...(count('not-asked') > 0
            ? [statOf('not-asked', shown.sheet ? 'Excused in the sheet' : 'Drew another question')]
            : []),
        ]
      : []),
  ]);

  const effects = $derived(
    [
      newQuestions > 0 && `adds ${countOf(newQuestions, 'question')}`,
      updated > 0 && `updates ${countOf(updated, 'question')}`,
      rescored > 0 && `takes the file’s points for ${countOf(rescored, 'question')} left out`,
      shown.added > 0 && `adds ${countOf(shown.added, 'answer')}`,
      replaced > 0 && `replaces ${countOf(replaced, 'answer')}`,
      marksTaken > 0 && `takes ${countOf(marksTaken, 'mark')} from the file`,
      marksRemoved > 0 && `removes ${countOf(marksRemoved, 'mark')} that a file gave`,
    ].filter((effect) => effect !== false),
  );
</script>

<p class="muted small">Read as: {[...new Set(files.map(({ format }) => format))].join(', ')}</p>
<Stats {stats} />
{#if target.assignmentId}
  <Notice title="This goes into an assignment that you already have">
    {effects.length > 0 ? `It ${listOf(effects)}.` : 'It changes no question or answer.'}
    {#if shown.unchanged > 0}{countOf(shown.unchanged, 'answer is', 'answers are')} there already.{/if}
    {#if shown.marksKept > 0}You keep {countOf(shown.marksKept, 'mark')}.{/if}
  </Notice>
{/if}
{#if notes.length > 0}
  <ul class="small" aria-label="Notes">
    {#each notes as note, place (place)}<li>{note}</li>{/each}
  </ul>
{/if}

<style>
  ul {
    padding: 0.75rem 0 0 1.1rem;
    border-top: 1px solid var(--line);
    list-style: disc;
    overflow-wrap: anywhere;
  }
</style>
