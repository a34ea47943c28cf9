<script lang="ts">
  import type { AnswerSetPreview } from '../../api/types';
  import Card from '../components/Card.svelte';
  import MarkBadge from '../components/MarkBadge.svelte';
  import Scroller from '../components/Scroller.svelte';

  let { examples }: { examples: AnswerSetPreview['examples'] } = $props();
</script>

<Card title="Examples" description="A few answers of each mark, as they will be stored." flush>
  <Scroller label="Examples">
    <table class="table small">
      <thead><tr><th>Question</th><th>Reference</th><th>Answer</th><th>Mark</th></tr></thead>
      <tbody>
        {#each examples as { question, text, mark }, index (index)}
          <tr>
            {#each [question.text || question.id, question.references[0], text] as cell, column (column)}
              <td class={{ muted: column < 2 }}><p title={cell}>{cell}</p></td>
            {/each}
            <td><MarkBadge {mark} /></td>
          </tr>
        {/each}
      </tbody>
    </table>
  </Scroller>
</Card>

<style>
  td {
    vertical-align: top;
  }
  td:has(p) {
    width: 30%;
  }
  p {
    display: -webkit-box;
    overflow: hidden;
    overflow-wrap: anywhere;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 3;
    line-clamp: 3;
  }
</style>
