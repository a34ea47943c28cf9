import { Refusal } from '../common/refusal';
import type { Log } from './log';
import { mergeCopies } from './merge-copies';
import type { ProtocolName } from './run-types';

export interface Protocol {
  name: ProtocolName;
  title: string;
  description: string;
  /** A history starts afresh after this many responses. */
  chunkLength: number;
  /** If true, the test's history does not start afresh, but slides. */
  slides?: boolean;
  /** If true, a response with no history is not scored. */
  skipsFirst?: boolean;
  /** Whether rows are read as the files give them, with their copies. */
  asGiven: boolean;
  /** Whether a response is scored though training has none of its skills. */
  scoresUnknown: boolean;
  /** If true, it splits each history at a date, and not the students. */
  byTime?: boolean;
  /** If true, no prediction of the test reads a response from after that date. */
  forecasts?: boolean;
}

export const protocols: Protocol[] = [
  {
    name: 'strict',
    title: 'Strict',
    description:
      'The given split, else five folds by student. Each response is scored once, however many skills it has, from all the history that the model can use.',
    chunkLength: Infinity,
    asGiven: false,
    scoresUnknown: false,
  },
  {
    name: 'ghosh',
    title: 'Ghosh et al. (2020)',
    description: 'The given folds. Histories are cut into independent chunks of 200, and every row is scored as given.',
    chunkLength: 200,
    asGiven: true,
    scoresUnknown: true,
  },
  {
    name: 'gervet',
    title: 'Gervet et al. (2020)',
    description:
      'The given training and test students. A model sees all the history that it can, and every row is scored as given.',
    chunkLength: Infinity,
    asGiven: true,
    scoresUnknown: true,
  },
  {
    name: 'pykt',
    title: 'pyKT (2022)',
    description:
      "A fixed test set, and five folds that validate in turn. Each response but a student's first is scored once, in a sliding window of 200.",
    chunkLength: 200,
    slides: true,
    skipsFirst: true,
    asGiven: false,
    scoresUnknown: true,
  },
  {
    name: 'time',
    title: 'By time, response by response',
    description:
      'Train on what came before a date. Each later response is predicted from all that the student did before it.',
    chunkLength: Infinity,
    asGiven: false,
    scoresUnknown: true,
    byTime: true,
  },
  {
    name: 'forecast',
    title: 'By time, as a forecast',
    description:
      'Train on what came before a date. Every later response is predicted from what the student had done by that date.',
    chunkLength: Infinity,
    asGiven: false,
    scoresUnknown: true,
    byTime: true,
    forecasts: true,
  },
];

export function findProtocol(name: string): Protocol {
  const protocol = protocols.find((candidate) => candidate.name === name);
  if (protocol) return protocol;
  throw new Refusal(
    `There is no protocol called "${name}". The protocols are: ${protocols.map((known) => known.name).join(', ')}.`,
  );
}

/** The log as a protocol reads it. */
export const logUnder = (protocol: string, log: Log): Log => (findProtocol(protocol).asGiven ? log : mergeCopies(log));

/** The protocol that the log's own split was made for. */
export function defaultProtocol({ parts, madeFor }: Pick<Log, 'parts' | 'madeFor'>): ProtocolName {
  if (madeFor) return madeFor;
  const distinct = new Set(parts);
  if ([...distinct].filter((part) => part.startsWith('fold')).length > 1)
    return distinct.has('test') ? 'pykt' : 'ghosh';
  return distinct.has('test') && distinct.has('train') ? 'gervet' : 'strict';
}
