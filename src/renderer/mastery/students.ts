import type { StudentRole } from '../../api/types';
import { workspace } from '../shared/workspace.svelte';

/** The name to show and to export. A hidden name becomes the student's place in the log. */
export const shownName = ({ index, student }: { index: number; student: string }): string =>
  workspace.preferences.hideNames ? `Student ${index + 1}` : student;

export const ROLES: Record<StudentRole, { label: string; meaning: string }> = {
  trained: {
    label: 'Trained on',
    meaning: 'The model was trained on some or all of this student’s responses, so it may fit those unusually well.',
  },
  validated: {
    label: 'Validated on',
    meaning: 'The model was validated on this student, but not trained on them.',
  },
  unseen: { label: 'Unseen', meaning: 'This student’s responses were unseen when the model was made.' },
};
