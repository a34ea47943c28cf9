import type { StudentRole } from '../../api/types';
import { workspace } from '../shared/workspace.svelte';

/** The name to show and to export. A hidden name becomes the student's place in the log. */
export const shownName = ({ index, student }: { index: number; student: string }): string =>
  workspace.preferences.hideNames ? `Student ${index + 1}` : student;

export const ROLES: Record<StudentRole, { label: string; meaning: string }> = {
  trained: {
    label: 'Trained on',
    meaning: 'The model learned from this student’s responses, so it may fit them better than it would a newcomer’s.',
  },
  validated: {
    label: 'Validated on',
    meaning: 'The model did not learn from this student, but their responses decided when it stopped learning.',
  },
  unseen: { label: 'Unseen', meaning: 'The model was made without this student’s responses.' },
};
