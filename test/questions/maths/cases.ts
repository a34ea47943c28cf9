import { expect, it } from 'vitest';
import { inferKind, questionKind, ruleOn } from '../../../src/questions';
import type { Ruling } from '../../../src/questions/types';

/** Model-labelled answers, parted by " ¦ ": those that are right, those that are wrong, and those for the teacher. */
export type Case = [question: string, reference: string, right: string, wrong: string, forTeacher?: string];

export function rulingsOf(kind: object, text: string, references: string[], answers: string[]): Ruling[] {
  return ruleOn({ text, references, kind: questionKind.parse(kind) }, answers)!;
}

export const kindOf = (text: string, reference: string): string =>
  inferKind({ text, references: [reference], answers: [] }).name;

export function testCases(name: 'number' | 'expression', cases: Case[]): void {
  it.each(cases)('%s → %s', (question, reference, ...lists) => {
    const faults = [1, 0, null].flatMap((share, place) => {
      const answers = lists[place] ? lists[place].split(' ¦ ') : [];
      return rulingsOf({ name }, question, [reference], answers).flatMap((ruling, index) =>
        ruling.share === share ? [] : [`${answers[index]} should get ${share}, not ${ruling.share}: ${ruling.reason}`],
      );
    });
    const kind = kindOf(question, reference);
    if (kind !== name) faults.push(`It is taken for ${kind}`);
    expect(faults, faults.join('\n')).toEqual([]);
  });
}
