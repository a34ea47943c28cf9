// How often each option of a choice question was chosen, by everyone and by the strongest and weakest students.
import { optionsChosen } from '../../questions';
import type { Option } from '../../questions/options/listed-options';
import type { StrengthGroups } from './discrimination';
import type { Item, Response } from './items';
import type { OptionCount, OptionCounts } from './types';

/** Of those that are known only from the answers, which students may have typed freely. */
const MOST_UNLISTED = 10;

interface Ballot extends Pick<Response, 'studentId' | 'verdict'> {
  chosen: Option[];
}

const choosing = (option: Option, ballots: readonly Ballot[]): Ballot[] =>
  ballots.filter(({ chosen }) => chosen.includes(option));

const isCorrect = ({ verdict }: Ballot): boolean => verdict === 'correct';

/** The marks come first, since the teacher may have accepted a second option or an LMS have scored without a reference. */
function rightOneOf(option: Option, ballots: readonly Ballot[], byReference: readonly Option[]): boolean {
  const marked = choosing(option, ballots).filter(({ verdict }) => verdict !== null);
  return marked.length > 0 ? marked.filter(isCorrect).length > marked.length / 2 : byReference.includes(option);
}

/** A mark is for the whole list, so the marks tell only where there is no reference. */
function rightAmongSeveral(option: Option, ballots: readonly Ballot[], byReference: readonly Option[]): boolean {
  if (byReference.length > 0) return byReference.includes(option);
  const correct = ballots.filter(isCorrect);
  return choosing(option, correct).length > correct.length / 2;
}

/** Null unless the question's kind has options, and somebody has answered. */
export function optionCounts({ question, responses }: Item, groups: StrengthGroups | null): OptionCounts | null {
  const written = responses.filter(({ answer }) => answer?.status === 'answered');
  const texts = written.map(({ answer }) => answer?.text ?? '');
  const reading = question && optionsChosen(question, texts);
  if (!reading) return null;
  const ballots = written.map(({ studentId, verdict }, place) => ({
    studentId,
    verdict,
    chosen: reading.chosen[place],
  }));

  const timesChosen = new Map<Option, number>();
  for (const option of reading.chosen.flat()) timesChosen.set(option, (timesChosen.get(option) ?? 0) + 1);
  const unlisted = [...timesChosen]
    .filter(([option]) => !reading.options.includes(option))
    .sort(([a, aTimes], [b, bTimes]) => bTimes - aTimes || a.text.localeCompare(b.text))
    .slice(0, MOST_UNLISTED);
  const shown = [...reading.options, ...unlisted.map(([option]) => option)];

  const ballotsOf = (group: readonly Response[] = []): Ballot[] => {
    const ids = new Set(group.map(({ studentId }) => studentId));
    return ballots.filter(({ studentId }) => ids.has(studentId));
  };
  const strongest = ballotsOf(groups?.strongest);
  const weakest = ballotsOf(groups?.weakest);
  const isRight = question.kind?.name === 'choices' ? rightAmongSeveral : rightOneOf;
  const options = shown.map((option): OptionCount => {
    const shareOf = (group: Ballot[]): number => choosing(option, group).length / group.length;
    const hasGroups = strongest.length > 0 && weakest.length > 0;
    return {
      ...option,
      isRight: isRight(option, ballots, reading.right),
      chosen: timesChosen.get(option) ?? 0,
      shares: hasGroups ? { strongest: shareOf(strongest), weakest: shareOf(weakest) } : null,
    };
  });
  return {
    answers: ballots.length,
    strongest: strongest.length,
    // Where only letters are known, nothing shows that there was an option after the last one in use.
    options: options.slice(0, options.findLastIndex(({ text, isRight, chosen }) => text || isRight || chosen > 0) + 1),
    others: ballots.filter(({ chosen }) => !chosen.some((option) => shown.includes(option))).length,
  };
}
