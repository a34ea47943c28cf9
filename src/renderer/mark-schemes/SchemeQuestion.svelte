<!-- One question of a mark scheme, and what it does to the teacher's own. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { PlannedSchemeQuestion } from '../../api/types';
  import EffectNotice from '../classes/EffectNotice.svelte';
  import Card from '../components/Card.svelte';
  import Notice from '../components/Notice.svelte';
  import SetupList from './SetupList.svelte';
  import { namesOfParts } from './wording';

  interface Props {
    question: PlannedSchemeQuestion;
    number: number;
    /** The choice of her question. A new assignment has none. */
    place?: Snippet;
    overwrites: boolean;
    onoverwrite: (overwrites: boolean) => void;
  }

  let { question, number, place, overwrites, onoverwrite }: Props = $props();

  const { title, offered, questionId, kept, clashes, change, comments, effect } = $derived(question);

  const outcome = $derived.by(() => {
    if (!place) return undefined;
    if (questionId === null) return 'It is not used, unless you choose one of your questions for it.';
    if (clashes && !overwrites) return 'Your question is marked by something else, so it stays as it is.';
    const given = namesOfParts({ ...change, ...(comments.length > 0 && { comments }) });
    return given ? `Your question gets its ${given}.` : 'Your question gets nothing new.';
  });
</script>

<Card title="{number}. {title}" description={outcome} actions={place}>
  <SetupList words={offered} />
  {#if Object.keys(kept).length > 0}
    <Notice tone="warning" title="Yours differs">
      <SetupList words={kept} />
      <label class="check small">
        <input type="checkbox" checked={overwrites} onchange={(event) => onoverwrite(event.currentTarget.checked)} />
        Replace my {namesOfParts(kept)}
      </label>
    </Notice>
  {/if}
  <EffectNotice title="This changes what your marks earn" {effect} />
</Card>
