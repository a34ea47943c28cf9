<script lang="ts">
  import type { Method } from '../../api/types';
  import { countOf } from '../../common/wording';
  import Table from '../components/Table.svelte';
  import { percent } from '../shared/format';
  import { MODELS } from './wording';

  let { method }: { method: Method } = $props();
</script>

{#if method.kind === 'counts'}
  <div>
    <h2>Plain counts: too few marks for an estimate</h2>
    <p class="muted small">
      Estimates start once {method.needed.students} students each have {method.needed.answers} marked answers on questions
      with skills. So far {countOf(method.students, 'student has', 'students have')}.
    </p>
  </div>
{:else}
  <div>
    <h2>Estimated by “{MODELS[method.trials[0].model].name}”</h2>
    <p class="muted small">
      Of {method.trials.length} methods, this one predicted this class’s marks best. A likely range is meant to hold a student’s
      true chance 9 times in 10.
    </p>
    <details class="small">
      <summary class="link">Compare the methods</summary>
      <p class="muted">
        Each was set up on four fifths of the students, then predicted every answer of the rest from their earlier ones,
        five times over. The lowest error (log loss) wins. Tossing a coin scores {Math.LN2.toFixed(3)}.
      </p>
      <Table label="The methods compared">
        {#snippet head()}<th>Method</th><th class="number">Error</th><th class="number">Predicted rightly</th>{/snippet}
        {#each method.trials as { model, logLoss, accuracy } (model)}
          <tr>
            <th scope="row">
              <strong>{MODELS[model].name}</strong><br /><span class="muted">{MODELS[model].idea}</span>
            </th>
            <td class="number">{logLoss.toFixed(3)}</td>
            <td class="number">{percent(accuracy)}</td>
          </tr>
        {/each}
      </Table>
    </details>
  </div>
{/if}

<style>
  summary,
  details p {
    margin-block: 0.35rem;
  }
  summary {
    width: fit-content;
  }
  details :global(.table th:first-child) {
    padding-left: 0;
  }
</style>
