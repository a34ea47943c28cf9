// The library's grader. Its suggestions are those of `tracemark grade` for a table of one question's answers.
import { existsSync } from 'node:fs';
import { z } from 'zod';
import { ONLY_A_LABEL } from '../answers/questions/link-questions';
import { distinctReferences } from '../answers/questions/references';
import { Refusal } from '../common/refusal';
import { downloadModel } from '../downloads/hub';
import { suggestWithKeyPoints } from '../grading/grader/suggest-key-points';
import { Suggester } from '../grading/grader/suggester';
import { READY, READY_MULTILINGUAL, READY_SMALL, WORD_OVERLAP } from '../grading/models/bases';
import { type HubModel, type ModelStore, openModel } from '../grading/models/open-model';
import { type Answer, MARKS } from '../grading/types';
import { KINDS } from '../questions';
import { modelsFolder } from '../workspace/default-folder';
import { checkInput, pathOf } from './check-input';
import { chooseGrader } from './choose-grader';
import { ruleOnClosed } from './grade-by-rule';
import { routeOtherLanguages } from './other-languages';
import { Turns } from './turns';
import type { FilePath, Grader, GraderOptions, QuestionKind, Suggestion } from './types';

const NAMES = [READY, READY_SMALL, READY_MULTILINGUAL, WORD_OVERLAP];
const UNREADABLE = 'It is in a language that no downloaded grader reads.';

const optionsSchema = z.strictObject({ download: z.boolean().optional(), modelsFolder: z.string().min(1).optional() });

const requestSchema = z.strictObject({
  question: z.string().nullish(),
  reference: z.string().nullish(),
  references: z.array(z.string()).nullish(),
  keyPoint: z.string().nullish(),
  kind: z.enum(KINDS.map(({ schema }) => schema.shape.name.value)).nullish(),
  answers: z.array(
    z.preprocess(
      (answer) => (typeof answer === 'object' && answer !== null ? answer : { text: answer }),
      z.strictObject({ text: z.string(), mark: z.enum(MARKS).nullish() }),
    ),
  ),
});

function answersOf(request: z.output<typeof requestSchema>): Answer[] {
  const keyPoint = request.keyPoint?.trim();
  const references = distinctReferences([request.reference ?? '', ...(request.references ?? [])]);
  if (keyPoint && references.length > 0) throw new Refusal('Give either references or a key point, and not both.');
  if (!keyPoint && references.length === 0) throw new Refusal('Give a reference to compare the answers with.');
  if (keyPoint && request.answers.some(({ mark }) => mark === 'partial'))
    throw new Refusal('A key point is made or not. Mark its answers "correct" or "incorrect".');
  const text = request.question?.trim() ?? '';
  const question = {
    id: 'asked',
    text: ONLY_A_LABEL.test(text) ? '' : text,
    ...(keyPoint ? { references: [keyPoint], isKeyPoint: true } : { references }),
  };
  return request.answers.map(({ text, mark }) => ({ question, text, mark: mark ?? undefined }));
}

function byRule(answers: Answer[], listedKind?: QuestionKind): Suggestion[] {
  const ruled = ruleOnClosed(answers, { kindClues: new Map([['asked', { listedKind }]]) });
  return [...ruled.values()].map((ruling) => ({ ...ruling, confidence: ruling.mark && 1, tooLong: false }));
}

/** @param mayDownload Whether the store will fetch the multilingual grader, should an answer need it. */
export async function openGrader(wanted: string | undefined, store: ModelStore, mayDownload = false): Promise<Grader> {
  if (wanted !== undefined && !NAMES.includes(wanted) && !existsSync(wanted))
    throw new Refusal(`There is no grader called "${wanted}", and no such file. The graders are: ${NAMES.join(', ')}.`);
  const { name } = await chooseGrader({ grader: wanted, download: mayDownload }, store);
  const model = await openModel(name, store);
  const suggester = await Suggester.open(model);
  const turns = new Turns('grader');

  async function byGrader(answers: Answer[]): Promise<Suggestion[]> {
    const unreadable = await routeOtherLanguages(suggester, answers, { store, mayDownload, say() {} });
    return (await suggestWithKeyPoints(suggester, answers)).map(({ mark, confidence, tooLong, sentence }, index) =>
      unreadable.has(answers[index])
        ? { mark: null, confidence: null, kind: 'written', reason: UNREADABLE, tooLong: false }
        : { mark, confidence, kind: 'written', tooLong, ...(sentence !== undefined && { sentence }) },
    );
  }

  return {
    name: model.name,
    async suggest(given) {
      const request = checkInput('request', requestSchema, given);
      const answers = answersOf(request);
      return turns.take(() => {
        const ruled = byRule(answers, request.kind ?? undefined);
        return ruled.length === answers.length ? ruled : byGrader(answers);
      });
    },
    release: () => turns.release(() => suggester.release()),
  };
}

export async function loadGrader(grader?: FilePath, given?: GraderOptions): Promise<Grader> {
  const options = checkInput('options', optionsSchema, given ?? {});
  const cacheFolder = options.modelsFolder ?? modelsFolder();
  async function download({ name, revision }: HubModel): Promise<{ folder: string; revision: string }> {
    if (options.download) return downloadModel(name, cacheFolder, { revision });
    throw new Refusal(`${name} has not been downloaded. Pass { download: true } to fetch it from Hugging Face.`);
  }
  return openGrader(grader === undefined ? undefined : pathOf(grader), { cacheFolder, download }, options.download);
}
