import { READY, WORD_OVERLAP } from '../grading/models/bases';
import { shippedRow } from '../grading/models/shipped-rows';
import { AS_PUBLISHED, type ProtocolName } from '../tracing/run-types';
import type { TaskChoices } from './grading/choices';
import type { Arm, StudyDraft, StudyKind } from './study';

/** A study without its data. */
export interface Preset extends Pick<StudyDraft, 'name' | 'arms' | 'vary' | 'seeds'> {
  id: string;
  kind: StudyKind;
  description: string;
  /** The published data sets that it was made for, if it suits only one collection. */
  collection?: 'ghosh' | 'gervet' | 'pykt';
  /** For every log, in place of its own. */
  protocol?: ProtocolName;
  /** What each domain of a grading study predicts, and whether it needs no answers to train on. */
  task?: TaskChoices;
  testOnly?: boolean;
}

const NOTHING_VARIED: StudyDraft['vary'] = { mode: 'grid', settings: {} };
const RATES = [0.1, 0.15, 0.2, 0.25, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9];
const MINILM = 'sentence-transformers/all-MiniLM-L6-v2';

const arm = (label: string, model: string, settings: Arm['settings'] = {}): Arm => ({ label, model, settings });
const BIDKT = arm('BiDKT', 'bidkt');
/** Validation is most of a BiDKT run's time, and a figure takes many runs. */
const QUICKER_BIDKT = arm('BiDKT', 'bidkt', { validationSample: 3000 });
const BIDKT_PLUS = arm('BiDKT+', 'bidkt-plus');

const TITLES = {
  bkt: 'BKT',
  'bkt-plus': 'BKT+',
  logistic: 'Logistic regression',
  irt: 'IRT',
  pfa: 'PFA',
  das3h: 'DAS3H',
  dkt: 'DKT',
  'dkt-plus': 'DKT+',
  dkvmn: 'DKVMN',
  sakt: 'SAKT',
  akt: 'AKT',
  simplekt: 'simpleKT',
  qikt: 'QIKT',
  lpkt: 'LPKT',
};
type Baseline = keyof typeof TITLES;
const baselines = (...models: Baseline[]): Arm[] => models.map((model) => arm(TITLES[model], model));
const NETWORKS: Baseline[] = ['dkt', 'dkt-plus', 'dkvmn', 'sakt', 'akt', 'simplekt', 'qikt', 'lpkt'];

const tracing = (id: string, name: string, description: string, rest: Partial<Preset>): Preset => {
  return { id, name, description, kind: 'tracing', arms: [BIDKT], vary: NOTHING_VARIED, seeds: [1], ...rest };
};

/** The paper adapts for days on a GPU. These steps take minutes on a processor. */
const SHORT_ADAPTATION = { 'adapt.steps': 400, 'adapt.stop': 'budget', 'adapt.maxLength': 64 };
/** The default rates suit BERT-base. A model this small, with new heads, needs higher ones. */
const MINILM_RATES = { 'adapt.learningRate': 2e-4, 'adapt.headSteps': 50, 'fineTune.learningRate': 1e-4 };
const adapted = (label: string, settings: Arm['settings']): Arm =>
  arm(label, MINILM, { ...settings, ...SHORT_ADAPTATION, ...MINILM_RATES });

const grading = (id: string, name: string, description: string, others: Arm[]): Preset => {
  const arms = [adapted('Plain', {}), ...others];
  return { id, name, description, kind: 'grading', arms, vary: NOTHING_VARIED, seeds: [1, 2, 3] };
};

const UNTRAINED = [arm('Word overlap', WORD_OVERLAP), arm('Ready grader', shippedRow(READY))];

const gradingTask = (id: string, name: string, predicted: string, task: TaskChoices): Preset => ({
  ...grading(id, name, `${predicted}: two graders as they ship, and MiniLM fine-tuned.`, []),
  arms: [...UNTRAINED, arm('MiniLM, fine-tuned', MINILM, { 'fineTune.learningRate': 1e-4 })],
  task,
});

/** The changes from BiDKT to BiDKT+, each with the setting that turns it off. */
const ABLATIONS: [label: string, off: Arm['settings']][] = [
  ['+ train as tested', { causal: false }],
  ['+ item difficulty', { itemDifficulty: false }],
  ['+ side information', { sideInformation: false }],
  ['+ distance bias', { distanceBias: false }],
  ['+ averaged weights', { averagedSteps: 1 }],
  ['+ measured difficulty', { measuredDifficulty: false }],
  ['+ related subjects', { relatedSubjects: false }],
  ['+ recurrent layer', { recurrentLayer: false }],
  ['+ shared paths', { sharedPaths: false }],
  ['+ start from a regression', { regressionStart: false }],
  [
    '+ time and context (BiDKT+)',
    { timeGaps: false, skillGaps: false, durations: false, hints: false, attempts: false },
  ],
];
const offFrom = (step: number): Arm['settings'] => Object.assign({}, ...ABLATIONS.slice(step).map(([, off]) => off));
/** Masked training is slow to start, and its test reads every prefix. */
const MASKED_STOPPING = { epochs: 300, patience: 40, validationSample: 8000 };

export const presets: Preset[] = [
  tracing('todays-field', 'Against today’s field', "BiDKT+ and the baselines up to 2023, under pyKT's protocol.", {
    collection: 'pykt',
    protocol: 'pykt',
    arms: [...baselines('irt', 'pfa', 'das3h', 'dkt', 'akt', 'simplekt', 'qikt', 'lpkt'), BIDKT_PLUS],
  }),
  tracing(
    'as-published',
    'Ours and as published',
    'Each baseline beside itself as its paper has it. Slow on a processor.',
    {
      arms: baselines('bkt', 'bkt-plus', 'logistic', 'pfa', ...NETWORKS).flatMap((ours) => [
        ours,
        { ...ours, label: `${ours.label} as published`, preset: AS_PUBLISHED },
      ]),
    },
  ),
  tracing('bidkt-table-4', 'BiDKT, Table 4', "A random search of the paper's grid of settings.", {
    vary: {
      mode: 'random',
      samples: 20,
      settings: {
        batchSize: [8, 16, 24, 32, 64],
        maxLength: [100, 200, 300],
        dropout: [0.1, 0.25, 0.5],
        learningRate: [1e-6, 5e-6, 1e-5, 5e-5, 1e-4, 1e-3],
        heads: [1, 2, 4, 8, 12, 16],
        layers: [1, 2, 4, 8, 12],
        width: [16, 24, 64, 128, 192, 256],
        hiddenWidth: [64, 96, 256, 512, 768, 1024],
        maskRate: RATES,
        fineTuneRate: RATES,
      },
    },
  }),
  tracing('bidkt-table-5', 'BiDKT, Table 5', "BiDKT against Gervet et al.'s baselines, on their data.", {
    collection: 'gervet',
    arms: [...baselines('bkt', 'bkt-plus', 'logistic', 'dkt', 'sakt'), BIDKT, BIDKT_PLUS],
  }),
  tracing('bidkt-table-6', 'BiDKT, Table 6', "BiDKT against Ghosh et al.'s baselines, on their data.", {
    collection: 'ghosh',
    arms: [
      ...baselines('bkt-plus', 'dkt', 'dkt-plus', 'dkvmn', 'sakt'),
      arm('AKT without Rasch', 'akt', { rasch: false }),
      arm('AKT', 'akt'),
      BIDKT,
      BIDKT_PLUS,
    ],
  }),
  tracing('bidkt-figure-2', 'BiDKT, Figure 2', 'Does the mask rate matter?', {
    arms: [QUICKER_BIDKT],
    vary: { mode: 'grid', settings: { maskRate: RATES } },
  }),
  tracing('bidkt-figure-3', 'BiDKT, Figure 3', 'Does the fine-tune rate matter?', {
    arms: [QUICKER_BIDKT],
    vary: { mode: 'grid', settings: { fineTuneRate: RATES } },
  }),
  tracing('walk', 'From BiDKT to BiDKT+', 'Each change in turn, on top of those before it.', {
    arms: [
      BIDKT,
      arm("+ BiDKT+'s sizes", 'bidkt-plus', { ...offFrom(0), ...MASKED_STOPPING }),
      ...ABLATIONS.map(([label], step) => arm(label, 'bidkt-plus', offFrom(step + 1))),
    ],
  }),
  grading('grading-table-3', 'Grading, Table 3', 'Adaptation on textbooks and pairs, for seen and unseen domains.', [
    adapted('Textbook', { textbooks: true }),
    adapted('QA', { pairs: 'seen' }),
    adapted('Textbook + QA', { textbooks: true, pairs: 'seen' }),
  ]),
  grading('grading-table-4', 'Grading, Table 4', 'Adaptation on the question-answer pairs of every domain.', [
    adapted('QA, all domains', { pairs: 'all' }),
  ]),
  gradingTask('semeval-2way', 'SemEval, 2-way', 'Correct or not', { predict: 'semeval-2way' }),
  gradingTask('semeval-3way', 'SemEval, 3-way', 'Correct, contradictory or incorrect', { predict: 'semeval-3way' }),
  gradingTask('semeval-5way', 'SemEval, 5-way', "The corpora's five labels", { predict: 'semeval-5way' }),
  gradingTask('mohler', 'Mohler', 'A score from 0 to 5', { predict: 'score', scale: [0, 5] }),
  {
    ...grading('marks-needed', 'How many marks are enough?', 'Two graders after 0 to 10 marks for each question.', []),
    arms: UNTRAINED,
    vary: { mode: 'grid', settings: { marks: [0, 2, 5, 10] } },
    seeds: [1, 2, 3, 4, 5],
    testOnly: true,
  },
];
