import { expect, test } from 'vitest';
import { inferKind, type KindName, ruleOn } from '../../src/questions';

/** A question, its references, and then answers by how they should be ruled. Each list has ¦ between its entries. */
export type Case = [text: string, references: string, answers: { right?: string; wrong?: string; teacher?: string }];

const SHARES = { right: 1, wrong: 0, teacher: null };

/** Tests that each question is inferred to be of this kind, and that each of its answers is ruled as listed. */
export function testCases(name: KindName, cases: Case[]): void {
  test.each(cases)('%s (%s)', (text, references, lists) => {
    const wanted = Object.entries(lists).flatMap(([ruling, list]) =>
      list.split(' ¦ ').map((answer) => [answer, SHARES[ruling as keyof typeof SHARES]] as const),
    );
    const answers = wanted.map(([answer]) => answer);
    const question = { text, references: references.split(' ¦ ') };
    const kind = inferKind({ ...question, answers });
    expect(kind.name).toBe(name);
    const rulings = ruleOn({ ...question, kind }, answers) ?? [];
    const faults = wanted.flatMap(([answer, share], place) =>
      rulings[place].share === share ? [] : `${answer}: ${rulings[place].share} for ${share}. ${rulings[place].reason}`,
    );
    expect(faults).toEqual([]);
  });
}
