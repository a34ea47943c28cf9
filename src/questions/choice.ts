// One option of several: by its label, by its words, or as true or false.
import { z } from 'zod';
import { asksForLetter, asksForName, asksForPhrase, asksForTranslation, asksToPick, asksWhich } from './asking';
import { lookPicked, shareOf } from './evidence';
import { LETTERS, listedOptions, type Option } from './options/listed-options';
import { exactKey, labelIn, labelledParts, optionReader } from './options/read-option';
import { labelsIn } from './options/split-list';
import { truthOf, yesOrNoOptions, yesOrNoRule } from './options/yes-or-no';
import { bestOf, forTeacher, quoted, right, wrong } from './rulings';
import { compareInOrder } from './terms/compare-words';
import { type Context, contextOf } from './terms/context';
import { isNoAnswer, withoutLeadIn } from './terms/lead-in';
import { termRule } from './terms/term-rule';
import { unpunctuated, withoutArticles, wordsIn } from './terms/words';
import type { KindDefinition, KindEvidence, OptionReading, QuestionWording, Rule } from './types';

const schema = z.strictObject({ name: z.literal('choice') });

const EITHER = / or | ?\/ ?/;
const SEVERAL = /,? (?:or|and) |, | ?\/ ?/i;

const bare = (text: string): string => unpunctuated(withoutLeadIn(unpunctuated(text)));
const isLetter = (text: string): boolean => LETTERS.includes(labelIn(bare(text)) ?? '');
const nameOf = ({ label, text }: Option): string => (text ? `${label}, ${quoted(text)}` : label);

/** Where the options' words are not all known, "B) carbon dioxide" names its option whatever they are. "a gas" does not. */
function optionOpening(text: string, options: readonly Option[]): Option | undefined {
  if (options.every((option) => option.text !== '') || !/^\(?(?:[b-hB-H][ ).:]|[aA][).:])/.test(text)) return undefined;
  const labelled = labelledParts(text).find((part) => options.some(({ label }) => label === part.label));
  if (!labelled || /\b(?:or|not|[B-H])\b/.test(labelled.words)) return undefined;
  return options.find(({ label }) => label === labelled.label);
}

/** For options that are known, if only by their labels. */
function optionRule(options: Option[], wanted: Option[], context: Context): Rule {
  const read = optionReader(options, context);
  const labels = options.map(({ label }) => label);
  const texts = wanted.flatMap(({ text }) => text || []);
  const byWords = texts.length > 0 ? termRule(texts, context) : null;
  const answerIs = `The answer is ${nameOf(wanted[0])}.`;

  return (answer) => {
    const named = read(answer);
    const rightOnes = named.filter((option) => wanted.includes(option));
    if (named.length > 0 && rightOnes.length === named.length) return right(`Chose ${nameOf(named[0])}.`);
    if (rightOnes.length > 0)
      return forTeacher(`It can be read as ${named.map(({ label }) => label).join(' or as ')}.`);
    if (named.length > 0) return wrong(`Chose ${named[0].label}. ${answerIs}`);

    const text = bare(answer);
    if (isNoAnswer(text)) return wrong('Gives no answer.');
    const parts = text.split(SEVERAL).map(read);
    const several = parts.every((part) => part.length > 0)
      ? parts.flat().map(({ label }) => label)
      : labelsIn(text, labels);
    if (new Set(several).size > 1) {
      const areAllRight = several?.every((label) => wanted.some((option) => option.label === label));
      // The right option may be "both A and B".
      const isSpeltOut = texts.some((words) => several?.every((label) => words.split(/\W+/).includes(label)));
      return areAllRight || isSpeltOut
        ? forTeacher('It names several options, and they may be right.')
        : wrong('Chose more than one option.');
    }
    if (/^not /i.test(text) && read(text.slice(4)).some((option) => wanted.includes(option))) return wrong(answerIs);
    if (labelIn(text) && /^\d/.test(text) === /^\d/.test(labels[0])) return wrong(`${quoted(text)} is not an option.`);

    const labelled = labelledParts(text).find(({ label }) => labels.includes(label));
    const option = optionOpening(text, options);
    if (option) {
      if (!wanted.includes(option)) return wrong(`Chose ${option.label}. ${answerIs}`);
      if (!option.text) return right(`Chose ${option.label}.`);
    }
    const ruling = labelled && !/^a /i.test(text) ? null : byWords?.(text);
    // A few other words are another answer, where a longer one may put the option differently.
    const isBrief =
      [text, ...texts].every((each) => each.split(' ').length <= 3) && !/\d|first|second|third|fourth|last/i.test(text);
    const isSettled = ruling?.share === 1 || (ruling?.share === 0 && isBrief);
    return isSettled ? ruling : forTeacher('It names no option plainly.');
  };
}

/** For options that only the LMS knows. They may differ in a single word, so anything else is another option. */
function exportedOptionRule(references: readonly string[], context: Context): Rule {
  const wordsOf = (text: string): ReturnType<typeof wordsIn> => withoutArticles(wordsIn(text));
  return (answer) =>
    bestOf(
      references.map((reference) => {
        if ([answer, bare(answer)].some((text) => exactKey(text) === exactKey(reference)))
          return right('Chose the right option.');
        if (isLetter(answer))
          return forTeacher('The question does not list its options, so a letter cannot be checked.');
        const likeness = compareInOrder(wordsOf(bare(answer)), wordsOf(reference), context);
        if (likeness === 'other' || likeness === 'recased') return wrong(`The answer is ${quoted(reference)}.`);
        // Options on grammar or punctuation differ in just such things.
        const isOnlyRecased = exactKey(bare(answer)).toLowerCase() === exactKey(reference).toLowerCase();
        if (isOnlyRecased && likeness === 'same' && !context.isAboutLanguage) return right('Chose the right option.');
        return forTeacher(`It is nearly ${quoted(reference)}, but may be another option.`);
      }),
    );
}

/** A reference such as "B" or "B) carbon dioxide", to a question that does not list its options. */
function optionIn(reference: string): Option | undefined {
  const text = bare(reference);
  if (isLetter(text)) return { label: labelIn(text) as string, text: '' };
  const [, label, words] =
    /^\(?([A-Ha-h])\) ?(.+)$/.exec(text) ?? /^([A-H])[.:] (\p{L}+ .+|\P{Ll}.*)$/u.exec(text) ?? [];
  return label ? { label: label.toUpperCase(), text: words } : undefined;
}

/** "F" alone is a letter, unless the question says "true or false". */
const isYesOrNo = (reference: string, question: string): boolean =>
  truthOf(reference) !== undefined &&
  (/^(?:true|false|yes|no|vrai|faux|wahr|falsch|verdadero|falso)$/i.test(bare(reference)) ||
    /\b(?:true|false|yes|t\/f|y\/n)\b/i.test(question));

/** How the references name the right option. `options` are the listed ones, or else the letters if those are used. */
interface AnswerKey {
  form: 'options' | 'two-readings' | 'yes-or-no' | 'exported';
  options: Option[];
  wanted: Option[];
  context: Context;
}

function answerKeyOf({ text, references }: QuestionWording): AnswerKey {
  const listed = listedOptions(text);
  const context = contextOf(
    text,
    true,
    listed.map((option) => option.text),
  );
  const read = optionReader(listed, context);
  const accepted = references.flatMap((reference) => {
    const parts = reference.split(EITHER);
    const areOptions = parts.every((part) => read(part).length > 0 || isLetter(part));
    return areOptions && read(reference).length === 0 ? parts : [reference];
  });
  const named = accepted.map(read);
  const unnamed = { options: listed, wanted: [], context };
  if (named.some((options) => options.length > 1)) return { ...unnamed, form: 'two-readings' };
  if (named.flat().length > 0) return { ...unnamed, form: 'options', wanted: named.flat() };
  if (isYesOrNo(references[0], text)) return { ...unnamed, form: 'yes-or-no' };

  const given = accepted.flatMap((reference) => optionIn(reference) ?? []);
  if (given.length === 0) return { ...unnamed, form: 'exported' };
  // A second reference may give the words of the first: "B", and "carbon dioxide".
  const words = given.length === 1 ? accepted.find((reference) => !optionIn(reference)) : undefined;
  const wanted = given.map((option) => ({ ...option, text: option.text || (words ?? '') }));
  const options = LETTERS.map((label) => wanted.find((option) => option.label === label) ?? { label, text: '' });
  return { form: 'options', options, wanted, context };
}

function ruleFor(question: QuestionWording): Rule {
  const { references } = question;
  const { form, options, wanted, context } = answerKeyOf(question);
  if (form === 'options') return optionRule(options, wanted, context);
  if (form === 'yes-or-no') return yesOrNoRule(references[0]);
  if (form === 'exported') return exportedOptionRule(references, context);
  return (answer) =>
    references.some((reference) => exactKey(reference) === exactKey(answer))
      ? right('Matches the reference.')
      : forTeacher('The reference can be read as two options. Give both its label and its words.');
}

/** Only the right options are known. Any other answer is the words of another. */
function exportedOptions(references: readonly string[], context: Context): OptionReading {
  const options = [...new Set(references)].map((text) => ({ label: '', text }));
  const rules = options.map(({ text }) => exportedOptionRule([text], context));
  const read = (answer: string): (Option | string)[] => [
    options.find((_, place) => rules[place](answer).share === 1) ?? answer,
  ];
  return { options, right: options, read };
}

function optionsFor(question: QuestionWording): OptionReading {
  const { form, options, wanted, context } = answerKeyOf(question);
  if (form === 'yes-or-no') return yesOrNoOptions(question.references[0]);
  if (options.length === 0) return exportedOptions(question.references, context);
  const readOption = optionReader(options, context);
  const rule = wanted.length === 1 ? optionRule(options, wanted, context) : undefined;
  function read(answer: string): Option[] {
    if (rule?.(answer).share === 1) return wanted;
    const named = readOption(answer);
    if (named.length > 0) return named.length === 1 ? named : [];
    const opening = optionOpening(bare(answer), options);
    return opening && !opening.text ? [opening] : [];
  }
  return { options, right: wanted, read };
}

/** Whether the answers are the options' own words, as an LMS exports them. */
function arePicked({ text, references, answers, isScoredByLms = false }: KindEvidence): boolean {
  if (!lookPicked(answers)) return false;
  const distinct = [...new Set(answers.map(exactKey))];
  // A reference in other words than any option would make every answer wrong.
  if (references.length > 0 && !references.some((reference) => distinct.includes(exactKey(reference)))) return false;
  const repeats = answers.length / distinct.length;
  if (asksToPick(text)) return isScoredByLms || repeats >= 2;
  const areSentences = shareOf(answers, (answer) => answer.trim().split(/\s+/).length > 4) >= 0.5;
  if (areSentences)
    return distinct.length > 1 && repeats >= 3 && (isScoredByLms || (asksWhich(text) && !asksForPhrase(text)));
  const isTyped = references.length > 0 || (asksForName(text) && !asksWhich(text));
  return isScoredByLms && !isTyped && (asksWhich(text) || (repeats >= 3 && distinct.every((key) => !/\d/.test(key))));
}

function recognises(evidence: KindEvidence): boolean {
  const { text, references, answers } = evidence;
  const listed = listedOptions(text);
  const allAre = (test: (text: string) => boolean): boolean =>
    references.length > 0 ? test(references[0]) : shareOf(answers, test) >= 0.6;
  if (listed.length > 0) {
    const read = optionReader(listed, contextOf(text, true));
    if (allAre((each) => read(each.split(EITHER)[0]).length > 0 || read(each).length > 0)) return true;
    if (references.length + answers.length === 0 && listed.length > 2) return true;
  }
  const isSymbolOrWord = (asksForLetter(text) || asksForTranslation(text)) && !asksToPick(text);
  if (allAre((each) => isYesOrNo(each, text)))
    return !isSymbolOrWord || !/^(?:what|which|name|give|write|translate|how)\b/i.test(text);
  const isLabelled = (each: string): boolean =>
    each.split(EITHER).every(isLetter) || (optionIn(each) !== undefined && !asksForPhrase(text));
  return (!isSymbolOrWord && allAre(isLabelled)) || arePicked(evidence);
}

export const choice: KindDefinition<typeof schema> = { title: 'Choice', schema, recognises, ruleFor, optionsFor };
