import { Refusal } from '../../common/refusal';
import {
  chosenOnValidation,
  isFinished,
  type MeanScore,
  measureNamesOf,
  type ResultCell,
  type StudyResults,
} from '../results';
import { armLabel } from '../runs';
import type { Arm, SettingValue, Study } from '../study';
import { heatMapSvg } from './heat-map';
import { lineChartSvg } from './line-chart';

export interface FigureRequest {
  /** No setting compares the arms, one gives a line chart, and two a heat map. */
  settings: string[];
  scores: 'test' | 'validation';
}

export interface Figure {
  title: string;
  caption: string;
  svg: string;
}

type SettingValues = Record<string, SettingValue>;

/** The scores of one data set that a panel shows. */
interface PanelSource {
  /** Starts the panel's title, where it is never cut. */
  prefix: string;
  title: string;
  set: number;
  part: 'test' | 'validation' | 'withoutCopies';
}

/** One for each data set, and a second for the test scores of one that scored copies of a response. */
function panelSourcesOf({ columns }: StudyResults, part: FigureRequest['scores']): PanelSource[] {
  return columns.flatMap(({ name, basis, copyFraction }, set): PanelSource[] => {
    const title = `${name} (${basis})`;
    const scored: PanelSource = { prefix: copyFraction > 0 ? 'With copies: ' : '', title, set, part };
    if (copyFraction === 0 || part === 'validation') return [scored];
    return [scored, { prefix: 'Without copies: ', title, set, part: 'withoutCopies' }];
  });
}

/** The values that a setting takes, with each arm's own where settings change one at a time. Numbers are sorted. */
function valuesOf({ vary, configurations }: Study, key: string): SettingValue[] {
  if (!Object.hasOwn(vary.settings, key)) throw new Refusal(`This study does not vary ${key}.`);
  const values = [...new Set([...vary.settings[key], ...configurations.flatMap(({ varied }) => varied[key] ?? [])])];
  return values.every((value) => typeof value === 'number') ? values.sort((a, b) => a - b) : values;
}

/** The arm's cell at these values. Its other settings stay at their own, or else are those that validation chooses. */
function cellAt(
  study: Study,
  results: StudyResults,
  arm: Arm,
  set: number,
  values: SettingValues,
): ResultCell | undefined {
  const wanted = study.vary.mode === 'one-at-a-time' ? { ...arm.settings, ...values } : values;
  const cells = study.configurations.flatMap(({ arm: owner, varied }, configuration) => {
    const matches =
      study.arms[owner] === arm && Object.entries(varied).every(([key, value]) => (wanted[key] ?? value) === value);
    return matches ? [results.configurations[configuration].cells[set]] : [];
  });
  return cells.length > 0 ? chosenOnValidation(cells, results.columns[set].measure) : undefined;
}

function captionOf({ vary }: Study, { arms, columns }: StudyResults, [x, y]: string[]): string {
  const hasBars = !y && arms.some(({ cells }) => cells.some(({ runs }) => runs > 1));
  const hasOthers = Object.keys(vary.settings).some((key) => key !== x && key !== y);
  const others = vary.mode === 'one-at-a-time' && x ? "stay at each model's own" : 'are chosen on validation';
  return (
    (y ? 'Darker is higher within each panel.' : 'Each panel has its own scale.') +
    (columns.some(({ measure }) => measure === 'rmse') ? ' A lower RMSE is better.' : '') +
    (hasBars ? ' Error bars are one standard deviation over folds and seeds.' : '') +
    (hasOthers ? ` Other settings ${others}.` : '')
  );
}

export function figureOf(study: Study, results: StudyResults, { settings, scores }: FigureRequest): Figure {
  const [x, y] = settings;
  if (x !== undefined && x === y) throw new Refusal('A heat map needs two different settings.');
  const titleOf = (columns = results.columns): string =>
    `${scores === 'test' ? 'Test' : 'Validation'} ${measureNamesOf(columns)}`;
  const yTitle = titleOf();
  const scoreIn = ({ part }: PanelSource, cell?: ResultCell): MeanScore | null =>
    cell && isFinished(cell) ? cell[part] : null;
  const sources = panelSourcesOf(results, scores);
  const arms = study.arms.filter((arm) => settings.every((key) => Object.hasOwn(arm.settings, key)));
  const [xValues, yValues] = settings.map((key) => valuesOf(study, key));
  if (arms.length === 0) throw new Refusal(`No model in this study has both ${x} and ${y}.`);
  const caption = captionOf(study, results, settings);
  const labels = arms.map(armLabel);

  if (x === undefined) {
    const title = `${yTitle} of each model`;
    const panels = sources.map((source) => ({
      title: source.prefix + source.title,
      yTitle: titleOf([results.columns[source.set]]),
      scores: [results.arms.map(({ cells }) => scoreIn(source, cells[source.set]))],
    }));
    const svg = lineChartSvg({ title, xTitle: '', ticks: labels, lines: [], joined: false, panels });
    return { title, caption, svg };
  }
  const title = `${yTitle} by ${settings.join(' and ')}`;
  const xTicks = xValues.map(String);
  const scoresAlongX = (arm: Arm, source: PanelSource, rest: SettingValues = {}): (MeanScore | null)[] =>
    xValues.map((value) => scoreIn(source, cellAt(study, results, arm, source.set, { ...rest, [x]: value })));
  if (y === undefined) {
    const panels = sources.map((source) => ({
      title: source.prefix + source.title,
      yTitle: titleOf([results.columns[source.set]]),
      scores: arms.map((arm) => scoresAlongX(arm, source)),
    }));
    const lines = study.arms.length > 1 ? labels : [];
    return {
      title,
      caption,
      svg: lineChartSvg({ title, xTitle: x, ticks: xTicks, lines, joined: true, panels }),
    };
  }
  const panels = arms.flatMap((arm) =>
    sources.map((source) => ({
      title: `${source.prefix}${arm.label}, ${source.title}`,
      means: yValues.map((value) => scoresAlongX(arm, source, { [y]: value }).map((score) => score?.mean ?? null)),
    })),
  );
  const yTicks = yValues.map(String);
  return { title, caption, svg: heatMapSvg({ title, xTitle: x, yTitle: y, xTicks, yTicks, panels }) };
}
