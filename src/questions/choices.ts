// Several options, or a short list of terms. The order counts only if the question asks for one.
import { z } from 'zod';
import { setting } from '../common/settings';
import { asksForExample, asksForOrder, asksForPhrase, asksForSeveral, asksToPick, asksToTickAll } from './asking';
import { shareOf } from './evidence';
import { LETTERS, listedOptions, type Option } from './options/listed-options';
import { optionReader } from './options/read-option';
import { ARROW, itemsOf, labelsIn } from './options/split-list';
import { tickReader, type Ticks } from './options/ticks';
import { bestOf, forTeacher, quoted, right, wrong } from './rulings';
import { contextOf } from './terms/context';
import { isNoAnswer } from './terms/lead-in';
import { unpunctuated } from './terms/words';
import type { KindDefinition, KindEvidence, OptionReading, QuestionWording, Rule } from './types';

const schema = z.strictObject({
  name: z.literal('choices'),
  partCredit: setting(
    z.boolean(),
    false,
    'Part credit',
    'Each right choice earns its share, and wrong ones take shares away, so that ticking everything earns nothing.',
  ),
});

const MOST_ITEMS = 20;
/** Assumed where the question does not list its options. */
const FEWEST_OPTIONS = 4;

const namesOf = (things: (Option | string)[]): string =>
  things.map((thing) => (typeof thing === 'string' ? quoted(thing) : thing.label || quoted(thing.text))).join(', ');

function knownThings(listed: Option[], reference: string): Option[] {
  if (listed.length > 0) return listed;
  if (labelsIn(reference, LETTERS)) return LETTERS.map((label) => ({ label, text: '' }));
  return [...new Set(itemsOf(reference))].slice(0, MOST_ITEMS).map((text) => ({ label: '', text }));
}

interface ListReader {
  listed: Option[];
  known: Option[];
  arePicked: boolean;
  isOrdered: boolean;
  read: (list: string) => Ticks;
}

function listReader(question: string, reference: string): ListReader {
  const listed = listedOptions(question);
  const known = knownThings(listed, reference);
  const context = contextOf(
    question,
    true,
    known.map(({ text }) => text),
  );
  const arePicked = known[0]?.label !== '' || asksToTickAll(question) || asksToPick(question);
  const isOrdered = !asksToTickAll(question) && (asksForOrder(question) || ARROW.test(reference));
  return { listed, known, arePicked, isOrdered, read: tickReader(known, context, arePicked) };
}

function listRule(question: string, reference: string, partCredit: boolean): Rule {
  const { listed, arePicked, isOrdered, read } = listReader(question, reference);
  const { named: wanted, unclear: unreadable } = read(reference);
  if (unreadable || wanted.length === 0) return () => forTeacher("The reference does not name the question's options.");

  return (answer) => {
    if (isNoAnswer(unpunctuated(answer))) return wrong('Gives no answer.');
    const { named, unclear } = read(answer);
    const extra = [...new Set(named)].filter((thing) => !wanted.includes(thing));
    const missing = wanted.filter((thing) => !named.includes(thing));
    // A wrong tick settles it whatever else is there, but a sentence may name a thing to deny it.
    const isSettled = arePicked && !partCredit && extra.length > 0 && !/\b(?:not|except|but)\b/i.test(answer);
    if (unclear && !isSettled) return forTeacher(`It is not clear what ${quoted(unclear)} names.`);
    if (extra.length + missing.length === 0) {
      if (!isOrdered) return right('Has all the right ones, and no other.');
      const isInOrder = named.length === wanted.length && named.every((thing, place) => thing === wanted[place]);
      return isInOrder ? right('Has them all in the right order.') : wrong(`The order is ${namesOf(wanted)}.`);
    }
    const faults = [missing.length > 0 && `lacks ${namesOf(missing)}`, extra.length > 0 && `adds ${namesOf(extra)}`];
    const reason = `It ${faults.filter(Boolean).join(', and ')}.`;
    if (!partCredit || isOrdered) return wrong(reason);
    const wrongOptions = Math.max((listed.length || FEWEST_OPTIONS) - wanted.length, extra.length, 1);
    const penalty = extra.length / Math.min(wanted.length, wrongOptions);
    return { share: Math.max(0, (wanted.length - missing.length) / wanted.length - penalty), reason };
  };
}

/** Where each reference is one option, they are the options to tick, and not alternatives. */
function rightListsIn(references: readonly string[]): readonly string[] {
  const isOneList = references.every((each) => (labelsIn(each, LETTERS) ?? itemsOf(each)).length === 1);
  return isOneList ? [references.join('\n')] : references;
}

function ruleFor({ text, references }: QuestionWording, { partCredit }: z.output<typeof schema>): Rule {
  const rules = rightListsIn(references).map((list) => listRule(text, list, partCredit));
  return (answer) => bestOf(rules.map((rule) => rule(answer)));
}

/** Null where an order is asked for, since every answer then names every option. */
function optionsFor({ text, references }: QuestionWording): OptionReading | null {
  const readers = rightListsIn(references).map((list) => ({ list, ...listReader(text, list) }));
  if (readers[0].isOrdered) return null;
  // Each right list has a reader of its own, and the options that they share are to be the same objects.
  const byName = new Map(readers.flatMap((reader) => reader.known).map((option) => [namesOf([option]), option]));
  const shared = (thing: Option | string): Option | string =>
    typeof thing === 'string' ? thing : (byName.get(namesOf([thing])) ?? thing);
  const unknownIn = ({ named, unclear }: Ticks): number =>
    named.filter((thing) => typeof thing === 'string').length + (unclear ? MOST_ITEMS : 0);
  const options = [...byName.values()];
  const wanted = readers.flatMap(({ list, read }) => read(list).named.map(shared));

  function read(answer: string): (Option | string)[] {
    if (isNoAnswer(unpunctuated(answer))) return [];
    const [{ named, unclear }] = readers.map(({ read }) => read(answer)).sort((a, b) => unknownIn(a) - unknownIn(b));
    return unclear ? [] : named.map(shared);
  }
  return { options, right: options.filter((option) => wanted.includes(option)), read };
}

function recognises({ text, references, answers, isScoredByLms }: KindEvidence): boolean {
  if (asksToTickAll(text)) return true;
  const listed = listedOptions(text);
  const isAsked = asksForSeveral(text);
  const samples = references.length > 0 ? references.slice(0, 1) : answers;
  if (listed.length > 0) {
    const context = contextOf(text, true);
    const readOne = optionReader(listed, context);
    const readAll = tickReader(listed, context, true);
    const namesSeveral = (list: string): boolean =>
      readOne(list).length === 0 && readAll(list).named.filter((thing) => typeof thing !== 'string').length > 1;
    return shareOf(samples, namesSeveral) > 0.5;
  }
  const areLetters = (list: string): boolean =>
    (labelsIn(list, LETTERS)?.length ?? 0) > 1 && (/[,;&]| and /.test(list) || (isAsked && /^[A-H ]+$/.test(list)));
  if (shareOf(samples, areLetters) > 0.5) return true;
  if (asksForPhrase(text) || asksForExample(text)) return false;

  const isList = (list: string): boolean => {
    const items = itemsOf(list);
    const isExported = /\p{L}[,;]\p{L}/u.test(list);
    const areWords = items.every((item) => /^[^=<>]*\p{L}[^=<>]*$/u.test(item) && !/^[-\d(]/.test(item));
    const areShort = items.every((item) => item.split(' ').length <= 3);
    if (items.length < 2 || items.length > MOST_ITEMS) return false;
    if (!areWords) return asksForOrder(text) && items.length > 2 && areShort;
    return (isExported && (areShort || asksToPick(text))) || (areShort && (isAsked || ARROW.test(list)));
  };
  if (references.length === 0) return (isAsked || Boolean(isScoredByLms)) && shareOf(answers, isList) > 0.5;
  const isProse = (answer: string): boolean => itemsOf(answer).some((item) => item.split(' ').length > 6);
  return references.every(isList) && (asksToPick(text) || shareOf(answers, isProse) <= 0.3);
}

export const choices: KindDefinition<typeof schema> = {
  title: 'Several choices',
  schema,
  recognises,
  ruleFor,
  optionsFor,
};
