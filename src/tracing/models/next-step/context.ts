// The features that BiDKT+ has only where its training log has times, durations, hints or attempts.
import { sum } from '../../../statistics/summary';
import type { Detail } from '../../log';
import type { Vocabulary } from '../../vocabulary';
import { singleSkillsOf } from '../single-skills';
import { EarlierDetails } from './earlier-details';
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

/** The given features, followed by those of the context. */
export function withContext(features: Features, choice: ContextChoice, vocabulary: Vocabulary): Features {
  const kinds = kindsOf(choice, vocabulary);
  if (kinds.length === 0) return features;

  function extend(describer: Describer): Describer {
    let contexts: Context[] = [];
    return {
      tokenOf: (item) => describer.tokenOf(item),
      begin(window) {
        describer.begin(window);
        contexts = kinds.map(({ start }) => start());
      },
      observe(tokens, row) {
        describer.observe(tokens, row);
        for (const context of contexts) context.observe(tokens, row);
      },
      describe(asked, into, first) {
        describer.describe(asked, into, first);
        for (let kind = 0, at = first + features.count; kind < kinds.length; at += kinds[kind++].count)
          contexts[kind].describe(asked, into, at);
      },
    };
  }

  return {
    count: features.count + sum(kinds.map(({ count }) => count)),
    readsTimes: vocabulary.times !== undefined && (choice.timeGaps || choice.skillGaps),
    fit(...training) {
      const fitted = features.fit(...training);
      return { ...fitted, ofEpoch: (random) => extend(fitted.ofEpoch(random)) };
    },
    describer: (statistics) => extend(features.describer(statistics)),
  };
}
