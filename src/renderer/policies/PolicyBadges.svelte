<script lang="ts">
  import type { QuestionPolicies } from '../../api/types';
  import { policyWordsOf } from '../../classroom/policies';
  import Badge from '../components/Badge.svelte';

  let { question }: { question: QuestionPolicies } = $props();
</script>

{#each policyWordsOf(question) as words (words)}
  <Badge tone={words.startsWith('voided') ? 'warning' : 'accent'}>{words[0].toUpperCase()}{words.slice(1)}</Badge>
{/each}
