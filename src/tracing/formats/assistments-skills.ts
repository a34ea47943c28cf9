import { findColumn } from '../../tables/header';
import { isMissingValue } from '../../tables/numbers';
import { cellAt } from '../../tables/table';
import { splitSkills } from '../import/draft';
import type { LogFormat } from './format';
import { readColumns } from './read-columns';

/** Reads skills by `skill_id` and shows them by name, since some have no name and others share one. */
export function namedSkillReader(nameColumn: string): LogFormat['read'] {
  return async (files, draft) => {
    const names = new Map<string, string>();
    for await (const file of files) {
      const header = file.head[0].cells;
      const named = file.columns.skill === findColumn(header, 'skill_id') ? findColumn(header, nameColumn) : null;
      file.use('skill', file.columns.skill);
      file.use('skill', named);
      const original = findColumn(header, 'original');
      await readColumns(file, draft, (entry, cells) => {
        const id = entry.skill.trim();
        const name = cellAt(cells, named).trim();
        if (isMissingValue(id)) entry.skill = '';
        else if (!names.has(id) && !isMissingValue(name)) names.set(structuredClone(id), structuredClone(name));
        if (cellAt(cells, original) === '0') draft.notes.add('Scaffolding problems (original is 0) are kept.');
        return undefined;
      });
    }
    // A row of joined ids names only one of its skills.
    const single = [...names].filter(([id]) => splitSkills(id).length === 1);
    const labels = new Map(
      single.map(([id, name]) => {
        const shared = single.some(([otherId, otherName]) => otherName === name && otherId !== id);
        return [id, shared ? `${name} (${id})` : name];
      }),
    );
    if (labels.size > 0) draft.notes.add(`Skills are shown by their "${nameColumn}", or by id if they have none.`);
    draft.skillsOf = (cell) => splitSkills(cell).map((id) => labels.get(id) ?? id);
    return [];
  };
}
