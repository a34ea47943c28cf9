import type { AssignmentOverview } from '../../api/types';
import type { Route } from '../shared/navigation.svelte';

type Marked = Pick<AssignmentOverview, 'id' | 'questions'>;

export const isAllOnPaper = ({ questions }: Marked): boolean => questions.every(({ isOnPaper }) => isOnPaper);

/** With no answers to read, the grid is the quicker place to mark. */
export const markingRoute = (assignment: Marked): Route => ({
  screen: isAllOnPaper(assignment) ? 'assignment-points' : 'review',
  assignmentId: assignment.id,
});
