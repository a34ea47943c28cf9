<!-- Chooses the date at which mastery is shown, and for a timeline its axis. Its children say what that does. -->
<script lang="ts">
  import { endOfDay, format, parse } from 'date-fns';
  import type { Snippet } from 'svelte';
  import type { TimeView } from '../../api/types';
  import Button from '../components/Button.svelte';

  interface Props extends TimeView {
    /** Shown until a date is chosen. */
    latest?: number;
    clockTimes?: boolean;
    onchange: (changed: TimeView) => void;
    children: Snippet;
  }

  let { asOf, byDate, latest, clockTimes = true, onchange, children }: Props = $props();

  const DAY = 'yyyy-MM-dd';

  const shown = $derived(asOf ?? latest);

  function choose({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    // A date is not valid until its year has been typed in full.
    if (!input.validity.valid) return;
    if (input.value === '') onchange({ asOf: undefined });
    else onchange({ asOf: clockTimes ? endOfDay(parse(input.value, DAY, 0)).getTime() : input.valueAsNumber });
  }
</script>

<div class="bar row small screen-only">
  <label class="beside">
    As of
    {#if clockTimes}
      <input
        type="date"
        min="1970-01-02"
        max="9999-12-30"
        value={shown === undefined ? '' : format(shown, DAY)}
        onchange={choose}
      />
    {:else}
      <input type="number" step="any" min="-1e15" max="1e15" value={shown} onchange={choose} />
    {/if}
  </label>
  {#if clockTimes}
    <Button size="small" onclick={() => onchange({ asOf: endOfDay(Date.now()).getTime() })}>Today</Button>
  {/if}
  <Button size="small" disabled={asOf === undefined} onclick={() => onchange({ asOf: undefined })}>Latest</Button>
  {#if byDate !== undefined}
    <label class="check">
      <input type="checkbox" bind:checked={() => byDate, (byDate) => onchange({ byDate })} />
      {clockTimes ? 'By date' : 'By time'}
    </label>
  {/if}
  <p class="muted">{@render children()}</p>
</div>

<style>
  label {
    gap: 0.5rem;
    font-weight: 550;
    white-space: nowrap;
  }
  .beside input {
    width: 9.5rem;
  }
  p {
    flex: 1 1 24rem;
    margin-left: 0.5rem;
  }
</style>
