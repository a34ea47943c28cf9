<script lang="ts">
  import icon from '../../../resources/icon.svg?no-inline';
  import { currentRoute } from '../shared/navigation.svelte';
  import { outline } from '../shared/outline.svelte';
  import ClassLinks from './ClassLinks.svelte';
  import { CLASSES, entryOf, FOR_MARKING, FOR_RESEARCH, HOME, MASTERY, PACKS, RESULTS } from './entries';
  import EntryButton from './EntryButton.svelte';
  import JobTray from './JobTray.svelte';
  import ReadingProgress from './ReadingProgress.svelte';
  import ResearchSwitch from './ResearchSwitch.svelte';
  import ThemeSwitch from './ThemeSwitch.svelte';

  const isInPack = $derived(outline.packIds.some((id) => id === outline.openClassId));
  const current = $derived(isInPack ? PACKS : entryOf(currentRoute()));
  const isInClass = $derived(current === CLASSES && outline.classes.some(({ id }) => id === outline.openClassId));
  // A drop, a job or a link can lead to a research screen while they are switched off.
  const research = $derived(FOR_RESEARCH.filter((entry) => outline.showsResearch || entry === current));
</script>

<header>
  <p class="brand beside"><img src={icon} alt="" width="26" height="26" /><span>Tracemark</span></p>
  <nav aria-label="Screens">
    <EntryButton entry={HOME} {current} />
    <EntryButton entry={CLASSES} current={isInClass ? undefined : current} />
    <ClassLinks isPage={isInClass} />
    <EntryButton entry={RESULTS} {current} />
    <EntryButton entry={MASTERY} {current} />
    {#if outline.packIds.length > 0 || current === PACKS}<EntryButton entry={PACKS} {current} />{/if}
    <hr />
    {#each FOR_MARKING as entry (entry)}<EntryButton {entry} {current} />{/each}
    <hr />
    <ResearchSwitch />
    {#each research as entry (entry)}<EntryButton {entry} {current} />{/each}
  </nav>
  <JobTray />
  <ReadingProgress />
  <ThemeSwitch />
</header>

<style>
  header {
    position: sticky;
    top: 0;
    display: flex;
    flex-direction: column;
    gap: 0.4rem;
    height: 100vh;
    padding: clamp(0.25rem, 8vh - 3.25rem, 1.25rem) 0.75rem 0.5rem;
    border-right: 1px solid var(--line);
    background: var(--sidebar);
  }
  .brand {
    gap: 0.55rem;
    padding: 0.4rem 0.5rem;
    font-size: 1.0625rem;
    font-weight: 650;
    letter-spacing: -0.02em;
  }
  /* Short of room, the list of classes shrinks first, then the entries, and only then does this scroll. */
  nav {
    display: flex;
    flex: 1;
    flex-direction: column;
    margin-inline: -4px;
    padding: 2px 4px;
    overflow-y: auto;
    scrollbar-width: thin;
  }
  hr {
    margin: 0.3rem 0.7rem;
    border: 0;
    border-top: 1px solid var(--line);
    overflow: visible;
  }
  nav :global(button) {
    gap: 0.65rem;
    padding-inline: 0.7rem;
    border-radius: var(--radius);
    color: var(--muted);
    font-weight: 520;
    white-space: nowrap;
    outline-offset: -1px;
  }
  nav > :global(button) {
    height: 1.875rem;
    min-height: 1.5rem;
  }
  nav :global(button:hover) {
    background: var(--hover);
    color: var(--text);
  }
  nav :global(button[aria-current='page']) {
    background: var(--surface);
    box-shadow:
      0 0 0 1px var(--line),
      var(--shadow);
    color: var(--accent);
  }
  @media (width < 54rem) {
    header {
      position: static;
      flex-flow: row wrap;
      align-items: start;
      gap: 0.25rem;
      height: auto;
      padding: 0.4rem 0.5rem;
      border-right: 0;
      border-bottom: 1px solid var(--line);
    }
    .brand,
    hr {
      display: none;
    }
    nav {
      flex-flow: row wrap;
      min-width: 0;
    }
    nav :global(button) {
      gap: 0.35rem;
      padding-inline: 0.5rem;
    }
  }
</style>
