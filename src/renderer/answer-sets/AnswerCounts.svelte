<script lang="ts">
  import type { AnswerSetReport } from '../../api/types';
  import { countOf } from '../../common/wording';
  import { MARKS } from '../../grading/types';
  import Card from '../components/Card.svelte';
  import Notes from '../components/Notes.svelte';
  import Stats from '../components/Stats.svelte';
  import { percent, whole } from '../shared/format';
  import { MARK_LOOKS } from '../shared/marks';

  let { report }: { report: AnswerSetReport } = $props();

  const { counts, notes } = $derived(report);
  const stats = $derived([
    { label: 'Answers', value: whole(counts.answers) },
    {
      label: 'Questions',
      value: whole(counts.questions),
      detail: counts.domains > 1 ? `in ${countOf(counts.domains, 'domain')}` : undefined,
    },
    ...MARKS.map((mark) => ({
      label: MARK_LOOKS[mark].label,
      value: whole(counts[mark]),
      detail: percent(counts[mark] / counts.answers),
    })),
  ]);
</script>

<Card>
  <Stats {stats} />
  <Notes {notes} />
</Card>
