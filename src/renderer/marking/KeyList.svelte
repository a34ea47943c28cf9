<script lang="ts">
  import type { KeyPoint } from '../../api/types';
  import Key from './Key.svelte';
  import { BINDINGS } from './keys';

  let { rubric, isPack }: { rubric: KeyPoint[]; isPack: boolean } = $props();

  const parts = $derived(
    Object.entries({
      ...BINDINGS,
      Question: BINDINGS.Question.filter(({ editsQuestion }) => !(editsQuestion && isPack)),
      'Key points': rubric.map(({ key, text }) => ({ keys: [key.toUpperCase()], help: text })),
    }).filter(([, bindings]) => bindings.length > 0),
  );
</script>

<div class="parts small">
  {#each parts as [title, bindings] (title)}
    <section>
      <h3>{title}</h3>
      <dl>
        {#each bindings as { keys, help } (keys[0])}
          <div class="beside apart">
            <dt>{help}</dt>
            <dd>
              {#each keys as name (name)}<Key {name} hint={false} />{/each}
            </dd>
          </div>
        {/each}
      </dl>
    </section>
  {/each}
</div>

<style>
  .parts {
    columns: 18rem;
    column-gap: 2rem;
  }
  section {
    padding-bottom: 0.75rem;
    break-inside: avoid;
  }
  dl div {
    gap: 1rem;
    padding-block: 0.2rem;
    border-top: 1px solid var(--line);
  }
  dd {
    display: flex;
    flex: none;
    gap: 0.2rem;
  }
</style>
