<!-- An assignment's statistics, for the whole class or one section. -->
<script lang="ts">
  import { sectionLabel } from '../../../classroom/sections';
  import Loaded from '../../components/Loaded.svelte';
  import { api } from '../../connection';
  import { navigate } from '../../shared/navigation.svelte';
  import { Query } from '../../shared/query.svelte';
  import AnswerCounts from './AnswerCounts.svelte';
  import QuestionFigures from './QuestionFigures.svelte';
  import SectionResults from './SectionResults.svelte';
  import TotalsDistribution from './TotalsDistribution.svelte';

  interface Props {
    assignmentId: string;
    section?: string;
    /** Whether a student who handed in only some of the questions has a total. */
    missedAsZero?: boolean;
  }

  let { assignmentId, section, missedAsZero }: Props = $props();

  const query = new Query((signal) => api.analysis.ofAssignment({ assignmentId, section, missedAsZero }, { signal }));
  const open = (questionId: number): void => navigate({ screen: 'review', assignmentId, questionId, section });
</script>

<div class="analysis">
  <Loaded {query} waiting="Working out the statistics…">
    {#snippet children(analysis)}
      {const source = $derived(analysis.assignmentName + (section === undefined ? '' : ` - ${sectionLabel(section)}`))}
      <TotalsDistribution {analysis} />
      <QuestionFigures {analysis} {source} onopen={open} />
      <SectionResults means={analysis.bySection} />
      <AnswerCounts questions={analysis.questions} />
    {/snippet}
  </Loaded>
</div>

<style>
  @media print {
    .analysis :global(.panel > header) {
      break-inside: avoid;
      break-after: avoid;
    }
    /* The figures stay on one line. */
    .analysis :global(dl) {
      display: flex;
      justify-content: space-between;
    }
  }
</style>
