<!-- An assignment's statistics, for the whole class or one section. -->
<script lang="ts">
  import { sectionLabel } from '../../../classroom/sections';
  import Loaded from '../../components/Loaded.svelte';
  import { api } from '../../connection';
  import { Query } from '../../shared/query.svelte';
  import AnswerCounts from './AnswerCounts.svelte';
  import QuestionFigures from './QuestionFigures.svelte';
  import SectionResults from './SectionResults.svelte';
  import TotalsDistribution from './TotalsDistribution.svelte';

  let { assignmentId, section }: { assignmentId: string; section?: string } = $props();

  const query = new Query((signal) => api.analysis.ofAssignment({ assignmentId, section }, { signal }));
</script>

<div class="analysis">
  <Loaded {query} waiting="Working out the statistics…">
    {#snippet children(analysis)}
      {const source = $derived(analysis.assignmentName + (section === undefined ? '' : ` - ${sectionLabel(section)}`))}
      <TotalsDistribution {analysis} />
      <QuestionFigures {analysis} {source} />
      <SectionResults means={analysis.bySection} />
      <AnswerCounts questions={analysis.questions} />
    {/snippet}
  </Loaded>
</div>

<style>
  @media print {
    .analysis {
      /* The bars are backgrounds, which a printer otherwise leaves out. */
      print-color-adjust: exact;
    }
    .analysis :global {
      /* A grid's rows do not break between pages reliably. */
      .stack {
        display: block;
      }
      .stack > * + * {
        margin-top: 1rem;
      }
      .panel {
        box-shadow: none;
      }
      .panel > header {
        break-inside: avoid;
        break-after: avoid;
      }
      header > .row {
        display: none;
      }
      tr,
      .unbroken {
        break-inside: avoid;
      }
    }
  }
</style>
