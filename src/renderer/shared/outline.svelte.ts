import { api } from '../connection';
import type { ClassPlace } from './add-files.svelte';
import { BrowserStore } from './browser-store';
import { currentRoute, type Route } from './navigation.svelte';
import { Query } from './query.svelte';
import { workspace } from './workspace.svelte';

/** The class or assignment that a screen is about. */
export function classPlaceOf(route: Route): ClassPlace {
  if (route.screen === 'assignment') return { assignmentId: route.id };
  if (route.screen === 'class') return { classId: route.id };
  if ('assignmentId' in route && route.assignmentId) return { assignmentId: route.assignmentId };
  return 'classId' in route ? { classId: route.classId } : {};
}

const lastClass = new BrowserStore<string>('last class');

/** What there is to go to: the classes by name, and the research screens if they are wanted. */
class Outline {
  /** Newest first. */
  classes = $state.raw<{ id: string; name: string }[]>([]);
  /** Each is also the id of a hidden class. */
  packIds = $state.raw<string[]>([]);
  /** The class that the screen is about. */
  openClassId = $state<string>();
  isLoaded = $state(false);
  #hasStudies = $state(false);
  #lastClassId = $state(lastClass.read());

  /** Keeps it up to date. Call it once, inside a component. */
  follow(): void {
    const screen = $derived(currentRoute().screen);
    const classId = $derived(classPlaceOf(currentRoute()).classId);
    const assignmentId = $derived(classPlaceOf(currentRoute()).assignmentId);
    const query = new Query(() => {
      // Whatever adds or deletes a class or a study then leaves its screen, or refreshes the workspace.
      void [screen, classId, workspace.revision];
      return api.outline.get({ assignmentId });
    });
    $effect(() => {
      if (!query.value) return;
      const { classes, classOfAssignment, hasStudies } = query.value;
      const open = classId ?? (assignmentId && classOfAssignment);
      this.classes = classes;
      this.packIds = query.value.packIds;
      this.openClassId = open;
      this.#hasStudies = hasStudies;
      this.isLoaded = true;
      if (!open || !classes.some(({ id }) => id === open)) return;
      this.#lastClassId = open;
      lastClass.write(open);
    });
  }

  /** The class that was open last, or else the newest. */
  get currentClassId(): string | undefined {
    return (this.classes.find(({ id }) => id === this.#lastClassId) ?? this.classes.at(0))?.id;
  }

  /** Until the user has said, they are shown if there is something on them. */
  get showsResearch(): boolean {
    const { preferences, datasets, runs } = workspace;
    return preferences.showResearch ?? (datasets.length > 0 || runs.length > 0 || this.#hasStudies);
  }
}

export const outline = new Outline();
