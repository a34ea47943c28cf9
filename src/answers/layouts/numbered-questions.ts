import { textKey } from '../cells';
import { distinctReferences } from '../questions/references';
import { columnKey, findColumn } from '../../tables/header';
import { cellAt } from '../../tables/table';
import { questionWith } from '../format';
import { distinctLabels } from '../columns/other-columns';
import type { SubmittedQuestion } from '../types';

export interface AskedQuestion {
  /** Names the question if the file leaves out its text. */
  place: string;
  text: string;
  points?: number | null;
  reference?: string;
}

/** The numbers of columns such as "Response 1" and "Response 2", in order. */
export function slotsOf(header: string[], word: string): string[] {
  const pattern = new RegExp(`^${word}(\\d+)$`);
  return header.flatMap((heading) => pattern.exec(columnKey(heading))?.[1] ?? []).sort((a, b) => Number(a) - Number(b));
}

/** Reads a row's cell under a heading such as "Right answer 2". */
export function slotReader(header: string[], slot: string): (cells: string[], word: string) => string {
  const columns = new Map<string, number | null>();
  return (cells, word) => {
    if (!columns.has(word)) columns.set(word, findColumn(header, `${word} ${slot}`));
    return cellAt(cells, columns.get(word));
  };
}

/** Collects the questions of a file that words them in each row. A shuffled quiz has them in different columns. */
export class AskedQuestions {
  readonly questions: SubmittedQuestion[] = [];
  private readonly positions = new Map<string, number>();
  private readonly labelFor = distinctLabels();

  /** `answered` holds the row's earlier questions, since a quiz may ask "Explain." twice. */
  positionOf({ place, text, points = null, reference = '' }: AskedQuestion, answered: Map<number, string>): number {
    const heading = text || place;
    for (let copy = 1; ; copy++) {
      const key = `${copy}:${textKey(heading)}`;
      const position =
        this.positions.get(key) ?? this.questions.push(questionWith(this.labelFor(heading), { text })) - 1;
      this.positions.set(key, position);
      if (answered.has(position)) continue;
      const question = this.questions[position];
      question.points ??= points;
      question.references = distinctReferences([...question.references, reference]);
      return position;
    }
  }
}
