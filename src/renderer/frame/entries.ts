// The sidebar's entries. No two have the same label.
import {
  Activity,
  BookOpen,
  ChartColumn,
  ChartSpline,
  Cpu,
  Database,
  FlaskConical,
  Grid3x3,
  History,
  House,
  Inbox,
  ListChecks,
  type LucideIcon,
  PenLine,
  Radar,
  Users,
} from '@lucide/svelte';
import type { Route } from '../shared/navigation.svelte';

export interface Entry {
  label: string;
  icon: LucideIcon;
  to: Route;
  /** The other screens on which the entry is highlighted. */
  inner?: Route['screen'][];
}

export const HOME: Entry = { label: 'Home', icon: House, to: { screen: 'home' } };

/** Has every screen that no other entry claims. */
export const CLASSES: Entry = { label: 'Classes', icon: Users, to: { screen: 'classes' } };

export const PACKS: Entry = { label: 'Marking packs', icon: Inbox, to: { screen: 'packs' } };

export const RESULTS: Entry = {
  label: 'Results',
  icon: ChartColumn,
  to: { screen: 'results-of-classes' },
  inner: ['gradebook', 'assignment-results', 'student', 'script'],
};

export const MASTERY: Entry = {
  label: 'Mastery',
  icon: Grid3x3,
  to: { screen: 'mastery-of-classes' },
  inner: ['class-mastery', 'reteach'],
};

export const FOR_MARKING: Entry[] = [
  { label: 'Graders', icon: PenLine, to: { screen: 'graders' }, inner: ['grader', 'new-grader', 'grader-job'] },
  { label: 'Textbooks', icon: BookOpen, to: { screen: 'textbooks' }, inner: ['textbook'] },
  { label: 'Backups', icon: History, to: { screen: 'backups' } },
];

export const FOR_RESEARCH: Entry[] = [
  { label: 'Data sets', icon: Database, to: { screen: 'datasets' }, inner: ['dataset', 'import'] },
  { label: 'Training', icon: Activity, to: { screen: 'training' }, inner: ['job'] },
  { label: 'Runs', icon: ChartSpline, to: { screen: 'results' }, inner: ['run'] },
  { label: 'Model mastery', icon: Radar, to: { screen: 'mastery' } },
  { label: 'Marked answers', icon: ListChecks, to: { screen: 'answer-sets' }, inner: ['answer-import'] },
  { label: 'Studies', icon: FlaskConical, to: { screen: 'studies' }, inner: ['new-study', 'open-study', 'study'] },
  { label: 'Devices', icon: Cpu, to: { screen: 'devices' } },
];

const ENTRIES = [HOME, CLASSES, PACKS, RESULTS, MASTERY, ...FOR_MARKING, ...FOR_RESEARCH];

export const entryOf = ({ screen }: Route): Entry =>
  ENTRIES.find(({ to, inner }) => to.screen === screen || inner?.includes(screen)) ?? CLASSES;
