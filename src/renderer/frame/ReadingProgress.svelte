<script lang="ts">
  import { countOf } from '../../common/wording';
  import ProgressBar from '../components/ProgressBar.svelte';
  import { api } from '../connection';
  import { reading } from '../shared/reading.svelte';
  import { attempt } from '../shared/toasts.svelte';

  const WORDS = {
    reading: { title: 'Reading answers', action: 'Pause' },
    paused: { title: 'Reading is paused', action: 'Resume' },
    failed: { title: 'Reading failed', action: 'Try again' },
  };

  const { state, fraction, questions, problem } = $derived(reading.status);
</script>

{#if state !== 'idle'}
  <section aria-label="Reading in the background">
    <strong class={{ failed: state === 'failed' }}>{WORDS[state].title}</strong>
    <p class="apart">
      <span class="muted">{countOf(Object.keys(questions).length, 'question')} left</span>
      <button
        class="link"
        onclick={() => attempt(() => (state === 'reading' ? api.reading.pause() : api.reading.resume()))}
      >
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
    gap: 0.15rem;
    padding: 0.55rem 0.65rem;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
    font-size: var(--font-tiny);
  }
  .apart {
    margin-bottom: 0.2rem;
  }
  .failed {
    color: var(--danger);
  }
  @media (width < 54rem) {
    section {
      order: 1;
      width: 100%;
      grid-template-columns: auto auto minmax(0, 1fr);
      align-items: center;
      gap: 0.75rem;
      padding-block: 0.25rem;
    }
    .apart {
      margin-bottom: 0;
    }
  }
</style>
