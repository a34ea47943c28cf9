<script lang="ts">
  import { untrack } from 'svelte';
  import type { FigureRequest, StudyView } from '../../api/types';
  import SaveButtons from '../charts/SaveButtons.svelte';
  import Card from '../components/Card.svelte';
  import Loaded from '../components/Loaded.svelte';
  import Select from '../components/Select.svelte';
  import { api } from '../connection';
  import { Query } from '../shared/query.svelte';
  import { saveFile } from '../shared/save';
  import { saveSvgAsPng, svgAddress } from './save-study';

  let { study }: { study: StudyView } = $props();

  const SCORES = [
    { value: 'test', label: 'Test' },
    { value: 'validation', label: 'Validation' },
  ] as const;

  const varied = $derived(Object.keys(study.draft.vary.settings).map((key) => ({ value: key, label: key })));
  let across = $state<string | undefined>(untrack(() => varied.at(0)?.value));
  let pickedSecond = $state<string>();
  let scores = $state<FigureRequest['scores']>('test');

  const second = $derived(across && pickedSecond !== across ? pickedSecond : undefined);
  const query = new Query(() =>
    api.studies.figure({ id: study.id, settings: [across, second].filter((key) => key !== undefined), scores }),
  );
</script>

<Card title="Figure">
  {#snippet actions()}
    {#if query.value}
      {const { title, svg } = $derived(query.value)}
      {const name = $derived(`${title} - ${study.name}`)}
      <SaveButtons
        subject="the figure"
        formats={{
          SVG: () => saveFile(`${name}.svg`, new Blob([svg], { type: 'image/svg+xml' })),
          PNG: () => saveSvgAsPng(name, svg),
        }}
      />
    {/if}
  {/snippet}
  <div class="fields">
    {#if varied.length > 0}
      <Select
        label="Across"
        value={across}
        choices={[{ value: undefined, label: 'The models' }, ...varied]}
        onchange={(key) => (across = key)}
      />
    {/if}
    {#if varied.length > 1 && across}
      <Select
        label="Heat map against"
        value={second}
        choices={[
          { value: undefined, label: 'Nothing: draw lines' },
          ...varied.filter(({ value }) => value !== across),
        ]}
        onchange={(key) => (pickedSecond = key)}
      />
    {/if}
    <Select label="Scores" value={scores} choices={SCORES} onchange={(chosen) => (scores = chosen)} />
  </div>
  <Loaded {query}>
    {#snippet children({ title, caption, svg })}
      <figure>
        <img src={svgAddress(svg)} alt="{title}. The tables on this page have its figures." />
        <figcaption class="muted small">{title}. {caption}</figcaption>
      </figure>
    {/snippet}
  </Loaded>
</Card>

<style>
  img {
    display: block;
    max-width: 100%;
    margin-bottom: 0.6rem;
    border: 1px solid var(--line);
    border-radius: var(--radius);
  }
</style>
