// The features that BiDKT+ has only where its training log has times, durations, hints or attempts.
import type { Detail } from '../../log';
import type { Vocabulary } from '../../vocabulary';
import { singleSkillsOf } from '../single-skills';
import { EarlierDetails } from './earlier-details';
import { followedBy } from './followed-by';
import type { Features } from './network';
import type { Describer } from './step-batch';
import { SkillGaps, TimeGaps } from './time-gaps';

/** Follows one history from its start. */
type Context = Pick<Describer, 'observe' | 'describe'>;

export type ContextChoice = Record<'timeGaps' | 'skillGaps' | 'durations' | 'hints' | 'attempts', boolean>;

interface ContextKind {
  name: string;
  count: number;
  start(): Context;
}

function kindsOf(choice: ContextChoice, vocabulary: Vocabulary): ContextKind[] {
  const { times, details = [] } = vocabulary;
  const { sets } = singleSkillsOf(vocabulary);
  const ofDetail = (detail: Detail, name: keyof ContextChoice): ContextKind | false =>
    choice[name] &&
    details.includes(detail) && { name, count: EarlierDetails.count, start: () => new EarlierDetails(detail) };
  return [
    times && choice.timeGaps && { name: 'gaps', count: TimeGaps.count, start: () => new TimeGaps() },
    times && choice.skillGaps && { name: 'gaps by skill', count: SkillGaps.count, start: () => new SkillGaps(sets) },
    ofDetail('duration', 'durations'),
    ofDetail('hints', 'hints'),
    ofDetail('attempts', 'attempts'),
  ].filter((kind) => !!kind);
}

/** What a reader of the results should know: a score with these inputs is not like one without. */
export function contextNotes(choice: ContextChoice, vocabulary: Vocabulary): string[] {
  const names = kindsOf(choice, vocabulary).map(({ name }) => name);
  return names.length > 0 ? [`BiDKT+ read the log's ${new Intl.ListFormat('en-GB').format(names)}.`] : [];
}

function withKind(features: Features, { count, start }: ContextKind): Features {
  function extend(describer: Describer): Describer {
    let context = start();
    return followedBy(describer, features.count, {
      begin: () => void (context = start()),
      observe: (tokens, row) => context.observe(tokens, row),
      describe: (asked, into, at) => context.describe(asked, into, at),
    });
  }
  return {
    count: features.count + count,
    fit(...training) {
      const fitted = features.fit(...training);
      return { ...fitted, ofEpoch: (random) => extend(fitted.ofEpoch(random)) };
    },
    describer: (statistics) => extend(features.describer(statistics)),
  };
}

/** The given features, followed by those of the context. */
export function withContext(features: Features, choice: ContextChoice, vocabulary: Vocabulary): Features {
  const readsTimes = vocabulary.times !== undefined && (choice.timeGaps || choice.skillGaps);
  return { ...kindsOf(choice, vocabulary).reduce(withKind, features), readsTimes };
}
