import { Refusal } from '../../common/refusal';
import { type Cell, chosenOnValidation, isWhole, type Score, type StudyResults } from '../results';
import type { SettingValue, Study } from '../study';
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

type Place = Record<string, SettingValue>;

/** The scores of one data set that a panel shows. */
interface View {
  /** Starts the panel's title, where it is never cut. */
  prefix: string;
  title: string;
  set: number;
  part: 'test' | 'validation' | 'withoutCopies';
}

/** One for each data set, and a second for the test scores of one that scored copies of a response. */
function viewsOf({ columns }: StudyResults, part: FigureRequest['scores']): View[] {
  return columns.flatMap(({ name, basis, copyShare }, set): View[] => {
    const title = `${name} (${basis})`;
    const asScored: View = { prefix: copyShare > 0 ? 'With copies: ' : '', title, set, part };
    if (copyShare === 0 || part === 'validation') return [asScored];
    return [asScored, { prefix: 'Without copies: ', title, set, part: 'withoutCopies' }];
  });
}

/** In order, with an arm's own value where settings change one at a time. */
function valuesOf({ vary, configurations }: Study, key: string): SettingValue[] {
  if (!Object.hasOwn(vary.settings, key)) throw new Refusal(`This study does not vary ${key}.`);
  const values = [...new Set([...vary.settings[key], ...configurations.flatMap(({ varied }) => varied[key] ?? [])])];
  return values.every((value) => typeof value === 'number') ? values.sort((a, b) => a - b) : values;
}

/** The arm's cell at these values. Its other settings stay at their own, or else are those that validation chooses. */
function cellAt(study: Study, results: StudyResults, arm: number, set: number, place: Place): Cell | undefined {
  const wanted = study.vary.mode === 'one-at-a-time' ? { ...study.arms[arm].settings, ...place } : place;
  const cells = study.configurations.flatMap(({ arm: owner, varied }, configuration) => {
    const matches = owner === arm && Object.entries(varied).every(([key, value]) => (wanted[key] ?? value) === value);
    return matches ? [results.configurations[configuration].cells[set]] : [];
  });
  return cells.length > 0 ? chosenOnValidation(cells) : undefined;
}

export function figureOf(study: Study, results: StudyResults, { settings, scores }: FigureRequest): Figure {
  const [x, y] = settings;
  if (x !== undefined && x === y) throw new Refusal('A heat map needs two different settings.');
  const yTitle = `${scores === 'test' ? 'Test' : 'Validation'} ${results.measure === 'AUC' ? 'AUC' : 'macro-F1'}`;
  const scoreIn = ({ part }: View, cell?: Cell): Score | null => (cell && isWhole(cell) ? cell[part] : null);
  const views = viewsOf(results, scores);
  const arms = [...study.arms.keys()].filter((arm) =>
    settings.every((key) => Object.hasOwn(study.arms[arm].settings, key)),
  );
  const [xValues, yValues] = settings.map((key) => valuesOf(study, key));
  if (arms.length === 0) throw new Refusal(`No model in this study has both ${x} and ${y}.`);
  const hasOthers = Object.keys(study.vary.settings).length > settings.length;
  const others =
    study.vary.mode === 'one-at-a-time' && x
      ? " Other settings stay at each model's own."
      : ' Other settings are chosen on validation.';
  const hasBars = results.arms.some(({ cells }) => cells.some(({ runs }) => runs > 1));
  const bars = hasBars && !y ? ' Error bars are one standard deviation over folds and seeds.' : '';
  const caption = `${y ? 'Darker is higher within each panel.' : 'Each panel has its own scale.'}${bars}${hasOthers ? others : ''}`;
  const labels = arms.map((arm) => study.arms[arm].label);

  if (x === undefined) {
    const title = `${yTitle} of each model`;
    const panels = views.map((view) => ({
      title: view.prefix + view.title,
      scores: [results.arms.map(({ cells }) => scoreIn(view, cells[view.set]))],
    }));
    return {
      title,
      caption,
      svg: lineChartSvg({ title, xTitle: '', yTitle, ticks: labels, lines: [], joined: false, panels }),
    };
  }
  const title = `${yTitle} by ${settings.join(' and ')}`;
  const along = (arm: number, view: View, rest: Place = {}): (Score | null)[] =>
    xValues.map((value) => scoreIn(view, cellAt(study, results, arm, view.set, { ...rest, [x]: value })));
  if (y === undefined) {
    const panels = views.map((view) => ({
      title: view.prefix + view.title,
      scores: arms.map((arm) => along(arm, view)),
    }));
    return {
      title,
      caption,
      svg: lineChartSvg({
        title,
        xTitle: x,
        yTitle,
        ticks: xValues.map(String),
        lines: study.arms.length > 1 ? labels : [],
        joined: true,
        panels,
      }),
    };
  }
  const panels = arms.flatMap((arm) =>
    views.map((view) => ({
      title: `${view.prefix}${study.arms[arm].label}, ${view.title}`,
      means: yValues.map((value) => along(arm, view, { [y]: value }).map((score) => score?.mean ?? null)),
    })),
  );
  return {
    title,
    caption,
    svg: heatMapSvg({ title, xTitle: x, yTitle: y, xTicks: xValues.map(String), yTicks: yValues.map(String), panels }),
  };
}
