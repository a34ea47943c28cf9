import { makePack, type PackSource } from '../../classroom/team/make-pack';
import { PackMasks } from '../../classroom/team/pack-masks';
import type { MaskedName, Pack } from '../../classroom/team/pack-types';
import type { AssignmentRecord, ClassRecord } from '../../classroom/types';

const assignmentIn = ({ assignments }: ClassRecord, id: string): AssignmentRecord =>
  assignments.find((assignment) => assignment.id === id) as AssignmentRecord;

export function maskedNames({ record, assignmentId }: { record: ClassRecord; assignmentId: string }): MaskedName[] {
  return new PackMasks(record, assignmentIn(record, assignmentId)).list();
}

export function maskedPack({ kept, ...source }: PackSource & { kept: string[] }): Pack {
  const { record, label } = source;
  const masks = new PackMasks(record, assignmentIn(record, label.assignmentId), kept);
  const masked = {
    ...label,
    className: masks.title(label.className),
    assignmentName: masks.title(label.assignmentName),
  };
  return makePack({ ...source, label: masked }, (questionId, text) => masks.masked(questionId, text));
}
