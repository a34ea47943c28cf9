<script lang="ts">
  import { countOf } from '../../common/wording';
  import ProgressBar from '../components/ProgressBar.svelte';
  import { api } from '../connection';
  import { reading } from '../shared/reading.svelte';
  import { attempt } from '../shared/toasts.svelte';

  const WORDS = {
    reading: { title: 'Reading answers', action: 'Pause' },
    paused: { title: 'Reading paused', action: 'Resume' },
    failed: { title: 'Reading failed', action: 'Try again' },
  };

  const { state, fraction, questions, problem } = $derived(reading.status);
  const left = $derived(`${countOf(Object.keys(questions).length, 'question')} left to read`);

  const toggle = (): Promise<void> => (state === 'reading' ? api.reading.pause() : api.reading.resume());
</script>

{#if state !== 'idle'}
  <section aria-label="Reading in the background" title={left}>
    <p class="apart">
      <strong class={['truncate', { failed: state === 'failed' }]}>{WORDS[state].title}</strong>
      <!-- A click leaves the focus where it was, so that Enter goes on marking. -->
      <button class="link" onmousedown={(event) => event.preventDefault()} onclick={() => attempt(toggle)}>
        {WORDS[state].action}
      </button>
    </p>
    {#if problem}
      <p class="muted clamp" title={problem}>{problem}</p>
    {:else}
      <ProgressBar {fraction} label="Answers read" />
    {/if}
  </section>
{/if}

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.25rem;
    padding: 0.4rem 0.65rem 0.5rem;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
    font-size: var(--font-tiny);
  }
  button {
    flex: none;
  }
  .failed {
    color: var(--danger);
  }
  /* Above the page, its coming and going would move the buttons that are being clicked. */
  @media (width < 54rem) {
    section {
      position: fixed;
      z-index: 1;
      inset: auto 0 0;
      grid-template-columns: auto minmax(0, 1fr);
      align-items: center;
      gap: 0.75rem;
      padding-block: 0.25rem;
      border-width: 1px 0 0;
      border-radius: 0;
    }
  }
</style>
