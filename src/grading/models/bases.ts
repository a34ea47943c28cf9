/** The graders that ship in resources/, by the names that stand for them wherever a model is asked for. */
export const READY = 'ready';
export const READY_SMALL = 'ready-small';
export const READY_MULTILINGUAL = 'ready-multilingual';
export const WORD_OVERLAP = 'word-overlap';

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
    name: READY,
    title: 'The ready grader',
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
