import { Refusal } from '../../common/refusal';

/** The graders that ship in resources/, by the names that stand for them wherever a model is asked for. */
export const READY = 'ready';
export const READY_SMALL = 'ready-small';
export const READY_MULTILINGUAL = 'ready-multilingual';
export const WORD_OVERLAP = 'word-overlap';

/**
 * What a name stands for where training starts from it. Of the ready graders only the small one can be trained, and
 * commands and study files know it as `ready` too.
 */
export function trainingStart(name: string): { name: string; note?: string } {
  if (name === READY_MULTILINGUAL) {
    throw new Refusal(`"${name}" cannot be trained further. Start from "${READY_SMALL}" or a base model.`);
  }
  if (name !== READY) return { name };
  const note = `Training starts from "${READY_SMALL}", the small ready grader, because "${READY}" cannot be trained further.`;
  return { name: READY_SMALL, note };
}

/** A model that training can start from. */
export interface Base {
  /** As `openModel` takes it. */
  name: string;
  title: string;
  description: string;
}

/** Those that the app offers. Any other BERT, RoBERTa or DeBERTa-v3 model works by name or folder. */
export const bases: Base[] = [
  {
    name: READY_SMALL,
    title: 'Small ready grader',
    description: 'Already marks English science answers, so it needs the fewest marks of yours.',
  },
  {
    name: 'sentence-transformers/all-MiniLM-L6-v2',
    title: 'MiniLM',
    description: 'Small and quick to train. English.',
  },
  {
    name: 'google-bert/bert-base-uncased',
    title: 'BERT-base',
    description: "The paper's model. Several times slower. English.",
  },
  {
    name: 'sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2',
    title: 'Multilingual MiniLM',
    description: 'For answers in other languages than English. It learns marking from your marks alone.',
  },
];
