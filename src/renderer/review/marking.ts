// What the keys do to the current row. Each returns the words for the status line.
import type { Comment, GivenMark, KeyPoint, Mark } from '../../api/types';
import { api } from '../connection';
import { countOf } from '../shared/format';
import type { OpenQuestion } from './open-question.svelte';
import { isUnmarked, type Row } from './rows';
import type { Answer, Change } from './sheet.svelte';
import { describeAction } from './wording';

type Verdict = Pick<GivenMark, 'mark' | 'points' | 'keyPoints'>;

/** Says why a key did nothing. It goes to the status line. */
export class Declined extends Error {}

const idsOf = (answers: Answer[]): number[] => answers.map(({ id }) => id);

function currentRow({ queue: { current } }: OpenQuestion): Row {
  if (!current) throw new Declined('No answer is chosen. Press ↑ to go back to one.');
  if (current.answers[0].status === 'absent') throw new Declined('An absent student has no answer to mark.');
  return current;
}

/** A key on a group passes over the members that were marked alone. */
export function targetsOf({ kind, answers }: Row): Answer[] {
  if (kind !== 'group') return answers;
  return answers.filter(({ marking: { given } }) => given?.origin !== 'single' && given?.origin !== 'sample');
}

/** The mark that a key on the row would replace, if all that it reaches have the same. */
export function givenTo(row: Row): GivenMark | null {
  const [first, ...others] = targetsOf(row).map(({ marking }) => marking.given);
  const wording = (given?: GivenMark | null): string => `${given?.mark} ${given?.points} ${given?.keyPoints}`;
  return first && others.every((given) => wording(given) === wording(first)) ? first : null;
}

function markEarning(earned: number, points: number): Mark {
  if (earned >= points - 1e-6) return 'correct';
  return earned > 0 ? 'partial' : 'incorrect';
}

function record(open: OpenQuestion, verdict: Verdict, alongside?: Change['alongside']): string {
  const row = currentRow(open);
  const answers = targetsOf(row);
  if (answers.length === 0)
    throw new Declined('Each answer in this group has a mark of its own. Press → to change one.');
  const origin = open.blind ? 'sample' : row.kind === 'group' ? 'group' : 'single';
  if (!open.blind) open.check = undefined;
  open.sheet.change({
    kind: 'mark',
    answers,
    foresee: () => ({ given: { ...verdict, origin, markedAt: Date.now() }, earned: null }),
    save: () => api.marks.give({ answerIds: idsOf(answers), origin, ...verdict }),
    alongside,
  });
  const passed = row.answers.length - answers.length;
  const kept = passed > 0 ? ` Kept your earlier mark on ${countOf(passed, 'answer')}.` : '';
  return `${describeAction('mark', answers.length, verdict.mark)}.${kept}`;
}

/** The mark that the row already has keeps its points and key points. */
export function give(open: OpenQuestion, mark: Mark): string {
  const given = givenTo(currentRow(open));
  const { points = null, keyPoints = null } = given?.mark === mark ? given : {};
  const words = record(open, { mark, points, keyPoints });
  open.queue.advance();
  return words;
}

export function agree(open: OpenQuestion): string {
  const row = open.queue.current;
  if (!row?.answers.some(isUnmarked)) {
    open.queue.advance();
    return '';
  }
  const suggestion = open.suggestionFor(row);
  if (!suggestion) throw new Declined('There is no suggestion to agree with. Press 1, 2 or 3.');
  return give(open, suggestion.mark);
}

export function tick(open: OpenQuestion, { id }: KeyPoint): string {
  const { rubric, points } = open.sheet.question;
  const before = givenTo(currentRow(open))?.keyPoints ?? [];
  const ticked = rubric.filter((keyPoint) => before.includes(keyPoint.id) !== (keyPoint.id === id));
  const earned = ticked.reduce((sum, keyPoint) => sum + keyPoint.points, 0);
  const mark = markEarning(earned, points);
  return `${record(open, { mark, points: null, keyPoints: ticked.map(({ id }) => id) })} Enter moves on.`;
}

/** No text takes the override away. An unmarked answer gets the mark that its points suggest. */
export function overridePoints(open: OpenQuestion, typed: string): string {
  const most = open.sheet.question.points;
  const given = givenTo(currentRow(open));
  if (!typed.trim()) return given ? record(open, { mark: given.mark, points: null, keyPoints: given.keyPoints }) : '';
  const points = Number(typed.replace(',', '.'));
  if (!(points >= 0 && points <= most)) throw new Declined(`"${typed}" was not saved. Points go from 0 to ${most}.`);
  return record(open, { mark: given?.mark ?? markEarning(points, most), points, keyPoints: given?.keyPoints ?? null });
}

export function clear(open: OpenQuestion): string {
  const answers = targetsOf(currentRow(open)).filter(({ marking }) => marking.given);
  if (answers.length === 0) throw new Declined('There is no mark to clear.');
  open.sheet.change({
    kind: 'clear',
    answers,
    foresee: () => ({ given: null, earned: null }),
    save: () => api.marks.clear({ answerIds: idsOf(answers) }),
  });
  return `${describeAction('clear', answers.length)}.`;
}

export function pullOut(open: OpenQuestion): string {
  const { kind: place, answers } = currentRow(open);
  if (place === 'group') throw new Declined('Press → to choose an answer in the group, then U to pull it out.');
  const pulledOut = place === 'member';
  if (pulledOut === answers[0].marking.pulledOut) throw new Declined('This answer is not in a group.');
  const kind = pulledOut ? 'pull-out' : 'put-back';
  open.sheet.change({
    kind,
    answers,
    foresee: () => ({ pulledOut }),
    save: () => api.marks.pullOut({ answerIds: idsOf(answers), pulledOut }),
  });
  return `${describeAction(kind, 1)}.`;
}

export function toggleComment(open: OpenQuestion, { id, text }: Comment): string {
  const row = currentRow(open);
  const lacking = row.answers.filter(({ marking }) => !marking.commentIds.includes(id));
  const adding = lacking.length > 0;
  const answers = adding ? lacking : row.answers;
  const answerIds = idsOf(answers);
  const kind = adding ? 'add-comment' : 'remove-comment';
  open.sheet.change({
    kind,
    answers,
    foresee: ({ marking: { commentIds } }) => ({
      commentIds: adding ? [...commentIds, id] : commentIds.filter((other) => other !== id),
    }),
    save: () => (adding ? api.comments.add({ answerIds, text }) : api.comments.remove({ answerIds, commentId: id })),
  });
  return `${describeAction(kind, answers.length)}.`;
}

export async function comment(open: OpenQuestion, text: string): Promise<string> {
  const { answers } = currentRow(open);
  await open.sheet.changeAndWait(() => api.comments.add({ answerIds: idsOf(answers), text }));
  return `${describeAction('add-comment', answers.length)}.`;
}

export async function takeAsReference(open: OpenQuestion): Promise<string> {
  const row = currentRow(open);
  const text = row.answers[0].text.trim();
  const { id, references } = open.sheet.question;
  if (!text) throw new Declined('A blank cannot be a reference.');
  if (references.includes(text)) throw new Declined('This answer is a reference already.');
  const refer = async (references: string[]): Promise<void> => {
    open.sheet.question = await api.questions.update({ id, references });
    void open.advice.read();
  };
  await open.sheet.settled();
  await refer([...references, text]);
  if (targetsOf(row).length > 0) {
    const verdict = { mark: 'correct', points: null, keyPoints: null } as const;
    record(open, verdict, (direction) => refer(direction === 'undo' ? references : [...references, text]));
  }
  open.queue.advance();
  return 'Took the answer as a reference.';
}
