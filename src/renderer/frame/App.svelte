<script lang="ts">
  import Loaded from '../components/Loaded.svelte';
  import Notice from '../components/Notice.svelte';
  import { connectionLost } from '../connection';
  import GraderNews from '../graders/GraderNews.svelte';
  import MissingGrader from '../graders/MissingGrader.svelte';
  import { currentRoute } from '../shared/navigation.svelte';
  import { outline } from '../shared/outline.svelte';
  import { Query } from '../shared/query.svelte';
  import { reading } from '../shared/reading.svelte';
  import { currentTheme } from '../shared/theme';
  import { attempt } from '../shared/toasts.svelte';
  import { workspace } from '../shared/workspace.svelte';
  import { announce } from './announce';
  import DropAnywhere from './DropAnywhere.svelte';
  import Screens from './Screens.svelte';
  import Sidebar from './Sidebar.svelte';
  import Toasts from './Toasts.svelte';

  const start = new Query(async () => {
    // A canvas does not redraw when its font arrives.
    await Promise.all([workspace.load(), document.fonts.load('1em "Inter Variable"')]);
    void attempt(() => workspace.watchJobs(announce));
    void attempt(() => reading.watch());
    return true;
  });

  outline.follow();

  let main: HTMLElement;

  /** Changes when the user moves to another page, which then starts at its top. */
  const pageKey = $derived.by(() => {
    const route = currentRoute();
    if (route.screen === 'class-mastery') return `class-mastery ${route.studentId === undefined}`;
    return route.screen === 'mastery' ? `mastery ${route.position === undefined}` : route.screen;
  });

  $effect(() => {
    void pageKey;
    scrollTo(0, 0);
    main.focus({ preventScroll: true });
  });

  $effect(() => {
    document.documentElement.dataset.theme = currentTheme();
  });
</script>

<div class="frame">
  <Sidebar />
  <main class="stack" tabindex="-1" bind:this={main}>
    {#await connectionLost then}
      <Notice tone="danger" title="The connection to Tracemark was lost">
        Your work is saved. Start <code>tracemark serve</code> again and open the address that it prints.
      </Notice>
    {/await}
    <MissingGrader />
    {#if currentRoute().screen === 'home'}<GraderNews />{/if}
    <Loaded query={start} waiting="Opening your workspace…"><Screens /></Loaded>
  </main>
</div>
<DropAnywhere />
<Toasts />

<style>
  .frame {
    display: grid;
    grid-template-columns: 13rem minmax(0, 1fr);
    min-height: 100vh;
  }
  main {
    width: 100%;
    max-width: 84rem;
    margin-inline: auto;
    padding: 1.75rem 2rem 3rem;
  }
  @media (width < 54rem) {
    .frame {
      grid-template: auto 1fr / minmax(0, 1fr);
    }
    main {
      padding: 1.25rem 1rem 2rem;
    }
  }
</style>
