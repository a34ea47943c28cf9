<script lang="ts">
  import type { AnswerSetPreview } from '../../api/types';
  import Card from '../components/Card.svelte';
  import MarkBadge from '../components/MarkBadge.svelte';
  import Table from '../components/Table.svelte';

  let { examples }: { examples: AnswerSetPreview['examples'] } = $props();
</script>

<Card title="Examples" description="A few answers of each mark, as they will be stored." flush>
  <Table label="Examples" class="small">
    {#snippet head()}<th>Question</th><th>Reference</th><th>Answer</th><th>Mark</th>{/snippet}
    {#each examples as { question, text, mark, label }, index (index)}
      <tr>
        {#each [question.text || question.id, question.references[0], text] as cell, column (column)}
          <td class={{ muted: column < 2 }}><p class="wraps clamp" title={cell}>{cell}</p></td>
        {/each}
        <td>
          {#if mark}<MarkBadge {mark} />{:else}{label}{/if}
        </td>
      </tr>
    {/each}
  </Table>
</Card>

<style>
  td {
    vertical-align: top;
  }
  td:has(p) {
    width: 30%;
  }
</style>
