import type { SectionFilter } from '../../../classroom/sections';
import type { Place } from '../../paper/moves';
import { currentRoute, type Route } from '../../shared/navigation.svelte';
import type { Sort } from './columns';

/** How the teacher has arranged one grid, and where she is in it. */
export class GridView {
  sort = $state.raw<Sort>({ key: 'name', direction: 'ascending' });
  search = $state('');
  section = $state<SectionFilter>();
  /** Whether work that was not handed in counts as 0. */
  absentAsZero = $state(false);
  /** Row 0 is the heading. */
  cursor = $state.raw<Place>({ row: 0, column: 0 });
  scroll = $state.raw({ top: 0, left: 0 });
  /** She left through a cell, which gets the focus when she is back. */
  resumes = false;

  /** Has the grid take the focus back, if nothing else has it. */
  resume(): void {
    this.cursor = { ...this.cursor };
  }

  /** For other rows, or the same in another order. */
  toTop(): void {
    this.cursor = { ...this.cursor, row: 0 };
    this.scroll = { ...this.scroll, top: 0 };
  }
}

/** The screens that list scripts, by what a link back to each says. */
const LISTS: Partial<Record<Route['screen'], string>> = {
  'assignment-results': 'Results',
  gradebook: 'Gradebook',
  student: 'All assignments',
};

/** Where the lists lead. On any other screen the views are dropped, with the names that were searched for. */
const DETOURS: Route['screen'][] = ['script', 'review', 'class-mastery', 'results-of-classes'];

// eslint-disable-next-line svelte/prefer-svelte-reactivity -- Nothing is drawn from the map itself.
const views = new Map<string, GridView>();
let lastList = $state.raw<{ label: string; to: Route }>();

$effect.root(() => {
  $effect(() => {
    const route = currentRoute();
    if (DETOURS.includes(route.screen)) return;
    const label = LISTS[route.screen];
    lastList = label ? { label, to: route } : undefined;
    if (!label) views.clear();
  });
});

/** The way back from a script: to the list that it was opened from, or else to its assignment's results. */
export function backFromScript(classId: string, assignmentId: string): { label: string; to: Route } {
  if (lastList && 'classId' in lastList.to && lastList.to.classId === classId) return lastList;
  return { label: 'Results', to: { screen: 'assignment-results', assignmentId } };
}

/** The view of an assignment or a class. `section` is where a new one starts. */
export function viewOf(id: string, section?: SectionFilter): GridView {
  const view = views.get(id) ?? Object.assign(new GridView(), { section });
  views.set(id, view);
  return view;
}
