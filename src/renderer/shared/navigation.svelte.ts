import type { GraderSetup, StudentRole, StudyKind, TimeView } from '../../api/types';

/** What the Model mastery screen shows. It chooses whatever is left out. */
export interface MasteryView extends TimeView {
  datasetId?: string;
  runId?: string;
  fold?: number;
  search?: string;
  role?: StudentRole;
  skillSearch?: string;
  studentOffset?: number;
  skillOffset?: number;
  /** The open student's place among those who pass the filter. Without it the whole class is shown. */
  position?: number;
  /** The skills that the user chose. Without them the timeline shows `firstSkill`, then the most practised. */
  skills?: string[];
  firstSkill?: string;
}

export type Route =
  | { screen: 'home' }
  | { screen: 'classes' }
  | { screen: 'results-of-classes' }
  | { screen: 'mastery-of-classes' }
  | { screen: 'class'; id: string }
  | { screen: 'class-import'; paths: string[]; classId?: string; assignmentId?: string }
  | { screen: 'assignment'; id: string }
  | { screen: 'mark-scheme'; path: string; classId?: string; assignmentId?: string }
  | { screen: 'new-assignment'; classId?: string }
  | { screen: 'assignment-points'; assignmentId: string }
  | { screen: 'review'; assignmentId: string; questionId?: number; section?: string; answerId?: number; flagged?: true }
  | { screen: 'script'; assignmentId: string; studentId: number; questionId?: number }
  | { screen: 'packs'; id?: string }
  | { screen: 'team'; assignmentId: string; paths?: string[] }
  | { screen: 'assignment-results'; assignmentId: string; section?: string }
  | { screen: 'gradebook'; classId: string; section?: string }
  | { screen: 'student'; classId: string; studentId: number }
  | { screen: 'export'; assignmentId: string }
  | ({ screen: 'class-mastery'; classId: string; studentId?: number; section?: string } & TimeView)
  | { screen: 'reteach'; classId: string; section?: string; asOf?: number }
  | { screen: 'class-privacy'; classId: string }
  | { screen: 'datasets' }
  | { screen: 'dataset'; id: string }
  | { screen: 'import'; id: string }
  | { screen: 'training'; datasetId?: string; from?: { runId: string; fold: number } }
  | { screen: 'job'; id: string }
  | { screen: 'results' }
  | { screen: 'run'; id: string }
  | { screen: 'studies' }
  | { screen: 'new-study'; kind: StudyKind; presetId?: string }
  | { screen: 'open-study'; paths: string[] }
  | { screen: 'study'; id: string }
  | { screen: 'devices' }
  | { screen: 'backups' }
  | { screen: 'graders' }
  | { screen: 'grader'; id: string }
  | { screen: 'new-grader'; name?: string; setup?: Partial<GraderSetup> }
  | { screen: 'grader-job'; id: string }
  | { screen: 'textbooks' }
  | { screen: 'textbook'; id: string }
  | { screen: 'answer-sets' }
  | { screen: 'answer-import'; paths: string[] }
  | ({ screen: 'mastery' } & MasteryView);

// Routes live in the history's state, which gives Back and Reload and keeps students' names out of the address.
const savedRoute = (): Route => history.state ?? { screen: 'home' };

let route = $state.raw(savedRoute());

addEventListener('popstate', () => (route = savedRoute()));

export const currentRoute = (): Route => route;

export function navigate(to: Route): void {
  history.pushState(to, '');
  route = to;
}

/** Like `navigate`, but Back skips the route that is left. */
export function redirect(to: Route): void {
  history.replaceState(to, '');
  route = to;
}
