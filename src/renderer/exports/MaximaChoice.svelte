<script lang="ts">
  import type { Snippet } from 'svelte';
  import Notice from '../components/Notice.svelte';

  interface Props {
    system: string;
    /** The highest first. */
    ours: number[];
    /** What the bonus questions are worth. Scaling starts from it where there are no others. */
    bonus: number;
    theirs: number;
    /** Undefined until the teacher has chosen: either answer can cost a student points, so neither is the default. */
    rescale: boolean | undefined;
    onchange: (rescale: boolean) => void;
    /** Why neither may be right. */
    children?: Snippet;
  }

  let { system, ours, bonus, theirs, rescale, onchange, children }: Props = $props();

  const name = $props.id();
  const example = $derived((ours.find((maximum) => maximum !== theirs) ?? theirs) || bonus);
  const outOf = $derived(ours[0] === 0 && bonus > 0 ? `${bonus} bonus points` : ours.join(' or '));
  const choices = $derived([
    ...(theirs > 0 && example > 0 ? [{ value: true, label: `Scale them to ${theirs}`, full: theirs }] : []),
    { value: false, label: 'Send them as they are', full: example },
  ]);
</script>

<Notice
  tone={rescale === undefined ? 'warning' : 'info'}
  title="Your marks are out of {outOf}, but {system} expects them out of {theirs}"
>
  {@render children?.()}
  <div role="radiogroup" aria-label="What to send to {system}">
    {#each choices as { value, label, full } (value)}
      <label class="check">
        <input type="radio" {name} checked={rescale === value} onchange={() => onchange(value)} />
        <span>{label}: {example} of {example} becomes {full} of {theirs}</span>
      </label>
    {/each}
  </div>
</Notice>

<style>
  div {
    display: grid;
    justify-items: start;
    gap: 0.25rem;
    margin-top: 0.4rem;
  }
</style>
