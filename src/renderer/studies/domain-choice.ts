import type { Preset, StudyDraft } from '../../api/types';
import { parseValues, valuesText } from './values';

type DraftDomain = Extract<StudyDraft, { kind: 'grading' }>['sets'][number];

/** A domain as it is being filled in. Its data goes by ids in the workspace, and it has `answers`, `test` or both. */
export interface DomainChoice extends Pick<DraftDomain, 'name' | 'seen' | 'predict' | 'measure'> {
  answers?: string;
  test?: string;
  textbook?: string;
  leaveOut: string;
  /** Such as "vague=wrong, absent=". */
  merge: string;
  scale: string;
}

export function newDomain(name: string, id: string, { task = {}, testOnly }: Partial<Preset> = {}): DomainChoice {
  const data = testOnly ? { test: id } : { answers: id };
  return {
    name,
    ...data,
    seen: true,
    leaveOut: '',
    merge: '',
    predict: task.predict,
    scale: valuesText(task.scale ?? []),
  };
}

const partsOf = (text: string): string[] => text.split(',').flatMap((part) => part.trim() || []);

function mergeOf({ name, merge }: DomainChoice): DraftDomain['merge'] {
  const pairs = partsOf(merge).map((part) => {
    const [, from, to] = /^([^=]+)=([^=]*)$/.exec(part) ?? [];
    if (!from) throw new Error(`${name} cannot merge "${part}". Write each as label=other label.`);
    return [from.trim(), to.trim() || null];
  });
  return pairs.length > 0 ? Object.fromEntries(pairs) : undefined;
}

function scaleOf({ name, scale }: DomainChoice): DraftDomain['scale'] {
  if (!scale.trim()) return undefined;
  const ends = parseValues(`The scale of ${name}`, scale.replace(/\bto\b|,/g, ' '), { type: 'number' });
  if (ends.length !== 2) throw new Error(`The scale of ${name} needs its lowest and highest score, such as 0, 5.`);
  return ends as [number, number];
}

/** Throws an error that says what to correct. Fields that the form hides are left out. */
export function draftDomainOf(choice: DomainChoice): DraftDomain {
  const { name, seen, predict, measure, answers, test, textbook } = choice;
  const sourceOf = (id?: string): { id: string } | undefined => (id ? { id } : undefined);
  return {
    name,
    seen,
    answers: sourceOf(answers),
    test: sourceOf(test),
    textbook: sourceOf(textbook),
    leaveOut: partsOf(choice.leaveOut),
    predict,
    measure,
    merge: predict ? mergeOf(choice) : undefined,
    scale: predict === 'score' ? scaleOf(choice) : undefined,
  };
}
