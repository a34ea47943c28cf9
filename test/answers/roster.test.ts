import { describe, expect, test } from 'vitest';
import { displayNames, distinctIdentifiers, matchStudents, mergeIdentities } from '../../src/answers/students/roster';
import { NOBODY } from '../../src/answers/students/identifiers';
import type { Identity } from '../../src/answers/students/identity';

const who = (details: Partial<Identity>): Identity => ({ ...NOBODY, ...details });

const KNOWN = [
  who({ name: 'Søren Kjær', login: 'skjaer', number: '00456', canvasId: '5116' }),
  who({ name: 'José Muñoz', email: 'jmunoz@example.edu' }),
  who({ name: 'Min-jun Park', number: '2041' }),
  who({ name: 'Min-jun Park', number: '2077' }),
  who({ name: '小雨 王' }),
];
const matchOf = (details: Partial<Identity>) => matchStudents(KNOWN, [who(details)])[0];

describe('a student from another file', () => {
  test.each<[Partial<Identity>, number]>([
    [{ canvasId: '5116' }, 0],
    [{ email: 'SKjaer@example.edu', name: 'soren' }, 0],
    [{ name: 'Soren Kjaer' }, 0],
    [{ name: 'Kjær, Søren', number: '456' }, 0],
    [{ login: 'jmunoz' }, 1],
    [{ name: 'MUNOZ Jose' }, 1],
    [{ name: 'Min-jun Park', number: '2077' }, 3],
    [{ name: '王, 小雨' }, 4],
  ])('is recognised by %j', (details, student) => expect(matchOf(details)).toEqual({ kind: 'same', student }));

  test.each<[Partial<Identity>, number[], RegExp]>([
    [{ name: 'Min-jun Park' }, [2, 3], /Several students/],
    [{ name: 'Min-jun Park', number: '3000' }, [2, 3], /student number differs/],
    [{ name: 'José Muñoz', email: 'jmunoz@other.edu' }, [1], /e-mail address differs/],
    [{ login: 'skjaer', canvasId: '9999' }, [0], /Canvas id differs/],
    [{ login: 'skjaer', number: '2041' }, [0, 2], /different students/],
    [{ name: 'José Muñoz', number: '2041' }, [2, 1], /name is another's/],
    [{ number: '456' }, [0], /leading zeros/],
    [{ name: 'Jose Munos' }, [1], /similar/],
    [{ name: 'Søren' }, [0], /similar/],
    [{ name: 'Xiaoyu Wang' }, [4], /another script/],
  ])('is asked about for %j', (details, candidates, reason) => {
    expect(matchOf(details)).toEqual({ kind: 'doubtful', candidates, reason: expect.stringMatching(reason) });
  });

  test('is new when nothing fits', () => {
    const incoming = [who({ name: 'Inès Faure' }), who({ number: '5116' }), who({ name: 'Student 2' })];
    const known = [...KNOWN.slice(0, 4), who({ name: 'Student 1' })];
    expect(matchStudents(known, incoming).map(({ kind }) => kind)).toEqual(['new', 'new', 'new']);
  });

  test('cannot be someone whom another row has claimed', () => {
    const namesakes = ['1', '2'].map((number) => who({ name: 'José Muñoz', number }));
    expect(matchStudents(KNOWN, namesakes).map(({ kind }) => kind)).toEqual(['doubtful', 'doubtful']);
    expect(matchStudents(KNOWN, [who({ name: 'Min-jun Park' }), who({ number: '2041' })])).toEqual([
      { kind: 'same', student: 3 },
      { kind: 'same', student: 2 },
    ]);
  });
});

test('merging fills gaps and changes nothing that is known', () => {
  expect(mergeIdentities(KNOWN[1], who({ name: 'jose', number: '7' }))).toEqual({ ...KNOWN[1], number: '7' });
});

test('students who share a name or an identifier are told apart', () => {
  const students = [...KNOWN.slice(1, 4), who({ name: 'Ada' }), who({ name: 'Ada' }), who({ login: 'ada' })];
  expect(displayNames(students.slice(0, 5))).toEqual([
    ...['José Muñoz', 'Min-jun Park (2041)', 'Min-jun Park (2077)', 'Ada (1)', 'Ada (2)'],
  ]);
  expect(distinctIdentifiers(students)).toEqual(['jmunoz@example.edu', '2041', '2077', 'Ada (1)', 'Ada (2)', 'ada']);
});
