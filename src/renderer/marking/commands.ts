// What the keys and buttons do to the current row, or to the selection. Each returns the words for the status line.
import type { Comment, Decision, GivenMark, KeyPoint, Mark, MarkEntry, Scoring } from '../../api/types';
import { ownMark } from '../../classroom/markers';
import { isDeduction, scoreOf, scoreOfDecision } from '../../classroom/points';
import { distinctTextOf, isOwnMark } from '../../classroom/rulings';
import { decisionOfSuggestion, impliedTicks } from '../../classroom/ticks';
import { countOf } from '../../common/wording';
import { api } from '../connection';
import { ReasonNeeded } from '../scripts/reasons.svelte';
import { whole } from '../shared/format';
import type { OpenQuestion } from './open-question.svelte';
import { isFlagged, isMarkedAlone, needsAnotherLook, type Row, targetsOf } from './rows';
import { type Decide, knownTicks, withPoints, withTick, withTicksFinished, withVerdict } from './selection-decisions';
import { commonMarkIn, withoutMark, precedentOf } from './shared-marks';
import { type Answer, type Change, type Direction, lacksMark } from './sheet.svelte';
import { shownTicks } from './shown-ticks';
import { describeAction, NOTHING_TO_MARK, outOf } from './wording';

/** Says why a key did nothing. It goes to the status line. */
export class Declined extends Error {}

const NO_PART_CREDIT = 'This question is right or wrong, so it has no part credit. Press 1 or 3.';

const idsOf = (answers: Answer[]): number[] => answers.map(({ id }) => id);

/** Every key that changes an answer finds it here, so none can reach one that the teacher has not seen. */
export function currentRow(open: OpenQuestion): Row {
  const current = open.target;
  if (!open.isAsAtKeyPress())
    throw new Declined('A key was pressed before this answer was on screen, and was not used.');
  if (!current) throw new Declined('No answer is chosen. Press ↑ to go back to one.');
  const reason = NOTHING_TO_MARK[current.answers[0].status];
  if (reason) throw new Declined(reason);
  return current;
}

export function entryFor({ sheet }: OpenQuestion, decision: Decision): MarkEntry & { keyPoints?: string[] } {
  if (decision.kind === 'verdict') return { mark: decision.verdict };
  const { ticks } = decision;
  const keyPoints = ticks?.made.filter((made) => sheet.question.rubric.some(({ id }) => id === made));
  const entry = ticks && keyPoints ? { keyPoints, judged: [...keyPoints, ...ticks.missing] } : {};
  return decision.kind === 'points' ? { ...entry, points: decision.points, outOf: decision.outOf } : entry;
}

/**
 * A distinct answer is a group even if one student gave it, so that late work that is the same is proposed its mark.
 * A part of one is not, or the mark would be proposed for the students whom a search leaves out.
 */
function isMarkedAsGroup({ kind, isDistinct, isPart, answers }: Row): boolean {
  if (!isDistinct) return kind === 'group';
  return !isPart && (kind === 'group' || (kind === 'single' && !isMarkedAlone(answers[0])));
}

/** One action for the whole selection. She chose these answers, so it reaches those that she marked singly too. */
function saveForEach(open: OpenQuestion, decide: Decide): string {
  const { answers } = currentRow(open);
  const { question } = open.sheet;
  const decisions = new Map(
    answers.map((answer) => [answer, decide(answer) as Decision] as const).filter(([, one]) => one),
  );
  const changed = [...decisions].filter(([{ marking }, decision]) => {
    // A partly ticked answer has no score to differ in.
    const score = scoreOfDecision(question, decision);
    return score.lookAgain || JSON.stringify(score) !== JSON.stringify(marking.score);
  });
  if (decisions.size > 0) {
    const marks = [...decisions].map(([{ id }, decision]) => ({ answerId: id, ...entryFor(open, decision) }));
    open.sheet.change({
      kind: 'mark',
      answers: [...decisions.keys()],
      predict: (answer) => ({ given: ownMark(decisions.get(answer) as Decision, 'single') }),
      save: (tab) => api.marks.giveEach({ tab, marks }),
    });
    open.dropFinishedCheck();
  }
  return `Changed ${whole(changed.length)} of the ${countOf(answers.length, 'selected answer')}.`;
}

function saveDecision(
  open: OpenQuestion,
  decision: Decision,
  only?: Answer[],
  { retraceExtra, isRuling }: Pick<Change, 'retraceExtra'> & { isRuling?: boolean } = {},
): string {
  const row = currentRow(open);
  const answers = only ?? targetsOf(row);
  if (answers.length === 0)
    throw new Declined(
      'Each answer in this group has a mark of its own, or a flag. Press → to change one, or Space to select them all.',
    );
  const origin = isRuling ? 'rule' : open.blind ? 'sample' : isMarkedAsGroup(row) ? 'group' : 'single';
  const given: GivenMark = { ...decision, origin, markedAt: Date.now() };
  const entry = entryFor(open, decision);
  open.sheet.change({
    kind: 'mark',
    answers,
    predict: () => ({ given }),
    save: (tab) => api.marks.give({ tab, answerIds: idsOf(answers), origin, ...entry }),
    retraceExtra,
  });
  open.dropFinishedCheck();
  const passedOver = row.answers.filter((answer) => isFlagged(answer) && !answers.includes(answer)).length;
  const left = passedOver > 0 ? ` Left ${countOf(passedOver, 'flagged answer')} for later.` : '';
  const skipped = row.answers.length - answers.length - passedOver;
  const kept = skipped > 0 ? ` Kept your earlier mark on ${countOf(skipped, 'answer')}.` : '';
  const { verdict } = scoreOf(open.sheet.question, { status: 'answered', given });
  return `${describeAction('mark', answers.length, verdict)}${open.inSection}.${kept}${left}`;
}

/** Gives the row's unmarked answers the mark of their group, with its points and ticks. */
function extendGroupMark(open: OpenQuestion, { id: fromId, marking: { given, score } }: Answer): string {
  const answers = withoutMark(targetsOf(currentRow(open)));
  const origin = given?.origin === 'accepted' ? 'accepted' : 'group';
  open.dropFinishedCheck();
  open.sheet.change({
    kind: 'mark',
    answers,
    predict: () => ({ given: given && ownMark(given, origin) }),
    save: (tab) => api.marks.extend({ tab, answerIds: idsOf(answers), fromId }),
  });
  return `Gave ${countOf(answers.length, 'answer')} the group’s mark, ${outOf(score.points ?? 0, open.sheet.question.points)}.`;
}

/** An answer that already has the verdict keeps its points and ticks. */
function giveVerdict(open: OpenQuestion, verdict: Mark): string {
  const row = currentRow(open);
  const targets = targetsOf(row);
  const others = targets.filter(({ marking }) => marking.score.verdict !== verdict);
  const precedent = precedentOf(row);
  if (precedent?.marking.score.verdict === verdict && others.every(({ marking }) => !marking.given)) {
    return extendGroupMark(open, precedent);
  }
  if (others.length > 0 || targets.length === 0) return saveDecision(open, { kind: 'verdict', verdict }, others);
  // Given again, a mark that was accepted, confirmed or scored by the LMS becomes the teacher's own.
  const given = commonMarkIn(row)?.marking.given;
  if (given) return saveDecision(open, given);
  const toCheck = targets.filter((answer) => open.rulings?.needsCheck(answer));
  return toCheck.length > 0 ? saveDecision(open, { kind: 'verdict', verdict }, toCheck) : '';
}

export function give(open: OpenQuestion, verdict: Mark): string {
  if (verdict === 'partial' && open.sheet.question.rightOrWrong) throw new Declined(NO_PART_CREDIT);
  const words = open.selection.row ? saveForEach(open, withVerdict(verdict)) : giveVerdict(open, verdict);
  open.moveOn();
  return words;
}

/** Judges every key point on screen: those that are not ticked are missing. */
function saveTicks(open: OpenQuestion, isMade: (id: string) => boolean): string {
  const ids = open.sheet.question.rubric.map(({ id }) => id);
  return saveDecision(open, {
    kind: 'ticks',
    ticks: { made: ids.filter(isMade), missing: ids.filter((id) => !isMade(id)) },
  });
}

function confirmTicks(open: OpenQuestion, row: Row): string {
  const { ticks } = shownTicks(open, row);
  if (open.sheet.question.rubric.length === 0) throw new Declined('Its key points are gone. Press 1, 2 or 3.');
  if (!ticks) throw new Declined('These answers have different ticks. Press → to look at each.');
  return saveTicks(open, (id) => ticks.made.includes(id));
}

/** Never changes a mark that is already settled. */
function markWaitingAnswers(open: OpenQuestion): string {
  const row = currentRow(open);
  if (needsAnotherLook(row)) return confirmTicks(open, row);
  const precedent = precedentOf(row);
  if (precedent) return extendGroupMark(open, precedent);
  const suggestion = open.suggestionFor(row);
  if (!suggestion) throw new Declined('There is no suggestion to agree with. Press 1, 2 or 3.');
  return saveDecision(open, decisionOfSuggestion(suggestion), withoutMark(targetsOf(row)));
}

/** It takes no suggestion, which would accept many without the blind sample. */
function finishSelection(open: OpenQuestion, row: Row): string {
  const { question } = open.sheet;
  const finished = withTicksFinished(question);
  if (row.answers.some((answer) => lacksMark(answer) && !finished(answer)))
    throw new Declined('Enter takes no suggestions for a selection. Press 1, 2 or 3, or Esc to deselect.');
  const words = needsAnotherLook(row) ? saveForEach(open, finished) : '';
  open.moveOn();
  return words;
}

export function agree(open: OpenQuestion): string {
  if (open.selection.row) return finishSelection(open, currentRow(open));
  const row = open.queue.current;
  const words = row && targetsOf(row).some(lacksMark) ? markWaitingAnswers(open) : '';
  open.queue.advance();
  return words;
}

/** The key points behind a mark that has no ticks. Without them, a deduction would cost the answer all its points. */
function keyPointsBehindMark({ sheet: { question } }: OpenQuestion, row: Row): string[] {
  const { given, score } = (commonMarkIn(row) ?? precedentOf(row))?.marking ?? {};
  if (!given || !score?.points) return [];
  const ticks = impliedTicks(question, given);
  if (scoreOfDecision(question, { kind: 'ticks', ticks }).points === score.points) return ticks.made;
  throw new Declined('A deduction comes off what the key points earn. Tick those first.');
}

/** Changes one tick, and stores the others as the screen shows them, be they the teacher's or suggested. */
export function tick(open: OpenQuestion, keyPoint: KeyPoint): string {
  const row = currentRow(open);
  if (row.kind === 'selection') {
    const { question } = open.sheet;
    const isMade = !row.answers.every((answer) => knownTicks(question, answer).made.includes(keyPoint.id));
    return saveForEach(open, withTick(question, keyPoint.id, isMade));
  }
  const before = shownTicks(open, row).ticks?.made ?? (isDeduction(keyPoint) ? keyPointsBehindMark(open, row) : []);
  return `${saveTicks(open, (id) => before.includes(id) !== (id === keyPoint.id))} Enter moves on.`;
}

function pointsIn(typed: string, { points: maxPoints, rightOrWrong }: Scoring): number {
  if (maxPoints === 0) throw new Declined('This question is worth no points. Press 1, 2 or 3.');
  const points = Number(typed.replace(',', '.'));
  if (!(points >= 0 && points <= maxPoints))
    throw new Declined(`"${typed}" was not saved. Points go from 0 to ${maxPoints}.`);
  if (rightOrWrong && points > 0 && points < maxPoints) throw new Declined(NO_PART_CREDIT);
  return points;
}

/** An empty box removes typed points. */
export function overridePoints(open: OpenQuestion, typed: string): string {
  const { question } = open.sheet;
  const row = currentRow(open);
  const decide = withPoints(question, typed.trim() ? pointsIn(typed, question) : null);
  if (row.kind === 'selection') return saveForEach(open, decide);
  const decision = decide(commonMarkIn(row));
  return decision ? saveDecision(open, decision) : '';
}

export function clear(open: OpenQuestion): string {
  const answers = targetsOf(currentRow(open)).filter(({ marking }) => marking.given);
  if (answers.length === 0) throw new Declined('There is no mark to clear.');
  open.sheet.change({
    kind: 'clear',
    answers,
    predict: () => ({ given: null }),
    save: (tab) => api.marks.clear({ tab, answerIds: idsOf(answers) }),
  });
  return `${describeAction('clear', answers.length)}${open.inSection}.`;
}

/** Flags the answers, or takes their flags off if all have one. */
export function toggleFlag(open: OpenQuestion): string {
  const row = currentRow(open);
  const flagged = !row.answers.every(isFlagged);
  const answers = row.answers.filter((answer) => isFlagged(answer) !== flagged);
  const kind = flagged ? 'flag' : 'unflag';
  open.sheet.change({
    kind,
    answers,
    predict: () => ({ flagged }),
    save: (tab) => api.marks.flag({ tab, answerIds: idsOf(answers), flagged }),
  });
  return `${describeAction(kind, answers.length)}${flagged ? ' for later' : ''}.`;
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
    predict: ({ marking: { commentIds } }) => ({
      commentIds: adding ? [...commentIds, id] : commentIds.filter((other) => other !== id),
    }),
    save: (tab) =>
      adding ? api.comments.add({ tab, answerIds, text }) : api.comments.remove({ tab, answerIds, commentId: id }),
  });
  return `${describeAction(kind, answers.length)}.`;
}

export async function comment(open: OpenQuestion, text: string): Promise<string> {
  const { answers } = currentRow(open);
  await open.sheet.changeAndWait((tab) => api.comments.add({ tab, answerIds: idsOf(answers), text }));
  return `${describeAction('add-comment', answers.length)}.`;
}

/** Such an answer is correct only because it is the reference, so its mark must go out of date with the reference. */
function isLeftToRule({ rulings, sheet }: OpenQuestion, answer: Answer): boolean {
  const copies = sheet.everyAnswer.filter((other) => distinctTextOf(other) === distinctTextOf(answer));
  return Boolean(rulings) && !copies.some(({ marking: { given } }) => given && isOwnMark(given));
}

export async function takeAsReference(open: OpenQuestion): Promise<string> {
  const row = currentRow(open);
  if (row.kind === 'selection') throw new Declined('R takes one answer as a reference. Press Esc to deselect.');
  const text = row.answers[0].text.trim();
  const { id, references } = open.sheet.question;
  if (!text) throw new Declined('Only a written answer can be a reference.');
  if (references.includes(text)) throw new Declined('This answer is a reference already.');
  const remarked = targetsOf(row).filter(({ marking }) => marking.score.verdict !== 'correct');
  if (open.sheet.reasons?.areNeededFor(idsOf(remarked))) throw new ReasonNeeded();
  const retraceReference = async (direction: Direction): Promise<void> => {
    const others = open.sheet.question.references.filter((reference) => reference !== text);
    const references = direction === 'undo' ? others : [...others, text];
    open.sheet.question = await api.questions.update({ id, references });
    open.readAgain();
  };
  await open.sheet.settled();
  await retraceReference('redo');
  const options = { retraceExtra: retraceReference, isRuling: isLeftToRule(open, row.answers[0]) };
  if (targetsOf(row).length > 0) saveDecision(open, { kind: 'verdict', verdict: 'correct' }, targetsOf(row), options);
  open.queue.advance();
  return 'Took the answer as a reference.';
}
