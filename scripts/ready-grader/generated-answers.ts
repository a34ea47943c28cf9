import type { Random } from '../../src/common/random';
import { groupByQuestion } from '../../src/grading/answer-groups';
import type { Mark, MarkedAnswer } from '../../src/grading/types';
import { asClause, asKeywords, asSentence, misspelt, negated, reversed, withRolesSwapped } from './rewrites';

type Generated = [kind: string, mark: Mark, text: string | undefined];

/**
 * Answers of kinds that the corpora lack, made by rule from their questions and marked by construction.
 * Every kind of wrong answer has a matching kind of right one, so that length, doubt or spelling alone says nothing.
 */
export function generatedAnswers(
  answers: readonly MarkedAnswer[],
  random: Random,
): (MarkedAnswer & { kind: string })[] {
  const pick = <T>(values: readonly T[]): T => values[random.below(values.length)];

  return groupByQuestion(answers).flatMap((group) => {
    const { question, domain } = group[0];
    const [reference] = question.references;
    const marked = (mark: Mark): string[] => group.filter((answer) => answer.mark === mark).map(({ text }) => text);
    const right = (): string => pick([reference, ...marked('correct')]);
    const opposite = (text: string): string => (random.chance(0.5) && reversed(text)) || negated(text);
    const wrong = (): string => (random.chance(0.5) && pick(marked('incorrect'))) || opposite(reference);
    const severalRight = (): string => Array.from({ length: 1 + random.below(3) }, () => asSentence(right())).join(' ');
    const ofOtherDomain = pick(answers.filter((answer) => answer.domain !== domain));
    const toDoubt = pick(group);
    const toMisspell = pick(group);
    const endOfQuestion = question.text
      .match(/[^.?!]+[.?!]*/g)
      ?.slice(-1 - random.below(2))
      .join('')
      .trim();
    const [either, or] = random.shuffled([random.chance(0.5) ? reference : right(), wrong()]).map(asClause);
    const swaps = [reference, ...marked('correct')].flatMap((text) => withRolesSwapped(text) ?? []).slice(0, 4);

    const generated: Generated[] = [
      ['reference', 'correct', reference],
      ['misspelt', 'correct', misspelt(random.chance(0.5) ? reference : right(), random)],
      ['misspelt', toMisspell.mark, misspelt(toMisspell.text, random)],
      [
        'doubt',
        toDoubt.mark,
        `${pick(['I think', 'Not sure, but', 'I am not certain but maybe', 'Probably'])} ${asClause(toDoubt.text)}`,
      ],
      ['long', 'correct', `${severalRight()} ${pick(['So', 'In the end', 'Actually'])} ${asClause(right())}.`],
      [
        'wrong ending',
        'incorrect',
        `${severalRight()} ${pick(['So', 'In the end', 'Actually', 'But'])} ${asClause(opposite(reference))}.`,
      ],
      ['keywords', 'incorrect', asKeywords(random.chance(0.7) ? reference : `${reference} ${right()}`, random)],
      ['negated', 'incorrect', negated(reference)],
      ['reversed', 'incorrect', reversed(random.chance(0.5) ? reference : right())],
      ...swaps.map((text): Generated => ['roles swapped', 'incorrect', text]),
      [
        'hedged',
        'incorrect',
        pick([
          `Either ${either} or ${or}.`,
          `Maybe ${either}, or maybe ${or}.`,
          `It could be that ${either}, or ${or}. It depends.`,
        ]),
      ],
      random.chance(0.7)
        ? ['question copied', 'incorrect', endOfQuestion]
        : ['off topic', 'incorrect', ofOtherDomain?.question.references[0]],
    ];
    return generated.flatMap(([kind, mark, text]) => (text ? [{ question, domain, text, mark, kind }] : []));
  });
}
