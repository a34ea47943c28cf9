import type { SectionFilter } from '../../../classroom/sections';
import type { Place } from '../../paper/moves';
import { currentRoute } from '../../shared/navigation.svelte';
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

/** The grids, and the screens that they lead to. Anywhere else the views are dropped, with the names searched for. */
const KEPT_ON: string[] = ['assignment-results', 'gradebook', 'student', 'script', 'review', 'class-mastery'];

// eslint-disable-next-line svelte/prefer-svelte-reactivity -- Nothing is drawn from the map itself.
const views = new Map<string, GridView>();

$effect.root(() => {
  $effect(() => {
    if (!KEPT_ON.includes(currentRoute().screen)) views.clear();
  });
});

/** The view of an assignment or a class. `section` is where a new one starts. */
export function viewOf(id: string, section?: SectionFilter): GridView {
  const view = views.get(id) ?? Object.assign(new GridView(), { section });
  views.set(id, view);
  return view;
}
