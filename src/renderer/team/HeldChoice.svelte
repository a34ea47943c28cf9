<!-- Takes or leaves those of the marks that wait. Once none does, it says what became of them. -->
<script lang="ts">
  import type { HeldMark } from '../../api/types';
  import Button from '../components/Button.svelte';
  import { whole } from '../shared/format';

  interface Props {
    marks: HeldMark[];
    /** Names the marks, for the buttons' labels. */
    of: string;
    onchoose: (marks: HeldMark[], choice: HeldMark['choice']) => unknown;
  }

  let { marks, of, onchoose }: Props = $props();

  const waiting = $derived(marks.filter(({ choice }) => !choice));
  const takeable = $derived(waiting.filter(({ canBeTaken }) => canBeTaken));
  const taken = $derived(marks.filter(({ choice }) => choice === 'taken').length);
  const all = $derived(marks.length > 1 ? (waiting.length < marks.length ? ' the rest' : ' all') : '');
  const outcome = $derived.by(() => {
    if (taken === 0 || taken === marks.length) return taken === 0 ? 'Left' : 'Taken';
    return `${whole(taken)} taken, ${whole(marks.length - taken)} left`;
  });
</script>

<div class="beside">
  {#if waiting.length > 0}
    {#if takeable.length > 0}
      <Button size="small" label="Take{all}: {of}" onclick={() => onchoose(takeable, 'taken')}>Take{all}</Button>
    {/if}
    <Button size="small" label="Leave{all}: {of}" onclick={() => onchoose(waiting, 'left')}>Leave{all}</Button>
  {:else}
    <span class="muted small">{outcome}</span>
    <Button size="small" variant="quiet" label="Choose again: {of}" onclick={() => onchoose(marks, null)}>
      Choose again
    </Button>
  {/if}
</div>
