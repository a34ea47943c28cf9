<script lang="ts">
  import {
    Activity,
    BookOpen,
    ChartSpline,
    Cpu,
    Database,
    FlaskConical,
    Grid3x3,
    History,
    House,
    ListChecks,
    type LucideIcon,
    PenLine,
    Users,
  } from '@lucide/svelte';
  import icon from '../../../resources/icon.svg?no-inline';
  import { currentRoute, navigate, type Route } from '../shared/navigation.svelte';
  import JobTray from './JobTray.svelte';
  import ReadingProgress from './ReadingProgress.svelte';
  import ThemeSwitch from './ThemeSwitch.svelte';

  interface Section {
    label: string;
    icon: LucideIcon;
    to: Route;
    /** The other screens on which the section is highlighted. */
    inner?: Route['screen'][];
    startsGroup?: string;
  }

  const SECTIONS: Section[] = [
    { label: 'Home', icon: House, to: { screen: 'home' } },
    {
      label: 'Classes',
      icon: Users,
      to: { screen: 'classes' },
      inner: [
        'class',
        'class-import',
        'assignment',
        'new-assignment',
        'assignment-points',
        'mark-scheme',
        'review',
        'script',
        'export',
        'class-mastery',
        'reteach',
        'class-privacy',
      ],
    },
    { label: 'Backups', icon: History, to: { screen: 'backups' } },
    {
      label: 'Data sets',
      icon: Database,
      to: { screen: 'datasets' },
      inner: ['dataset', 'import'],
      startsGroup: 'Tracing',
    },
    { label: 'Training', icon: Activity, to: { screen: 'training' }, inner: ['job'] },
    { label: 'Results', icon: ChartSpline, to: { screen: 'results' }, inner: ['run'] },
    { label: 'Mastery', icon: Grid3x3, to: { screen: 'mastery' } },
    {
      label: 'Graders',
      icon: PenLine,
      to: { screen: 'graders' },
      inner: ['grader', 'new-grader', 'grader-job'],
      startsGroup: 'Grading',
    },
    { label: 'Textbooks', icon: BookOpen, to: { screen: 'textbooks' }, inner: ['textbook'] },
    { label: 'Marked answers', icon: ListChecks, to: { screen: 'answer-sets' }, inner: ['answer-import'] },
    {
      label: 'Studies',
      icon: FlaskConical,
      to: { screen: 'studies' },
      inner: ['new-study', 'open-study', 'study'],
      startsGroup: 'Research',
    },
    { label: 'Devices', icon: Cpu, to: { screen: 'devices' } },
  ];

  const screen = $derived(currentRoute().screen);
</script>

<header>
  <p class="brand beside"><img src={icon} alt="" width="26" height="26" /><span>Tracemark</span></p>
  <nav aria-label="Screens">
    {#each SECTIONS as { label, icon: Icon, to, inner, startsGroup } (label)}
      {#if startsGroup}<p class="group muted">{startsGroup}</p>{/if}
      <button
        class="beside"
        aria-current={to.screen === screen || inner?.includes(screen) ? 'page' : undefined}
        onclick={() => navigate({ ...to })}
      >
        <Icon size={17} />{label}
      </button>
    {/each}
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
    gap: 0.75rem;
    height: 100vh;
    padding: 1.25rem 0.75rem 0.75rem;
    border-right: 1px solid var(--line);
    background: var(--sidebar);
  }
  .brand {
    gap: 0.55rem;
    padding: 0.5rem;
    font-size: 1.0625rem;
    font-weight: 650;
    letter-spacing: -0.02em;
  }
  nav {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 2px;
  }
  .group {
    padding: 0.8rem 0.7rem 0.15rem;
    font-size: var(--font-tiny);
    font-weight: 600;
  }
  button {
    gap: 0.65rem;
    padding: 0.28rem 0.7rem;
    border-radius: var(--radius);
    color: var(--muted);
    font-weight: 520;
    white-space: nowrap;
  }
  button:hover {
    background: var(--hover);
    color: var(--text);
  }
  button[aria-current] {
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
      align-items: center;
      gap: 0.25rem;
      height: auto;
      padding: 0.4rem 0.5rem;
      border-right: 0;
      border-bottom: 1px solid var(--line);
    }
    .brand,
    .group {
      display: none;
    }
    nav {
      flex-flow: row wrap;
    }
    button {
      gap: 0.35rem;
      padding-inline: 0.5rem;
    }
  }
</style>
