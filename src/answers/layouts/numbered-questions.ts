// For exports with numbered columns such as "Question 1" and "Answer 1". A slot is one such number.
import { groupBy } from '../../common/group-by';
import { columnKey, findColumn } from '../../tables/header';
import { cellAt } from '../../tables/table';
import { textKey } from '../cells';
import { distinctLabels } from '../columns/other-columns';
import { newQuestion } from '../format';
import { distinctReferences } from '../questions/references';
import type { StatedKind, SubmittedQuestion } from '../types';

interface AskedQuestion {
  /** Its label, unless another question has the same. */
  heading: string;
  text: string;
  /** Questions with the same key are one. It defaults to the heading. */
  key?: string;
  points?: number | null;
  reference?: string;
  statedKind?: StatedKind;
}

/** The numbers of columns such as "Response 1" and "Response 2b", in order. */
export function slotsOf(header: string[], word: string): string[] {
  const pattern = new RegExp(`^${word}(\\d+[a-z]?)$`);
  const slots = header.flatMap((heading) => pattern.exec(columnKey(heading))?.[1] ?? []);
  return slots.sort((a, b) => parseInt(a) - parseInt(b));
}

/** A numbered heading without its number, which a language may put first or last. */
export function withoutNumber(heading: string): string {
  return columnKey(heading.replace(/\p{Nd}+(?:[a-z]\b)?/gu, ''));
}

/** Reads a row's cell under a heading such as "Right answer 2". */
export function slotReader(header: string[], slot: string): (cells: string[], word: string) => string {
  const columns = new Map<string, number | null>();
  return (cells, word) => {
    if (!columns.has(word)) columns.set(word, findColumn(header, `${word} ${slot}`));
    return cellAt(cells, columns.get(word));
  };
}

/** Collects the distinct questions of a file that gives their text in each row. A shuffled quiz varies their slots. */
export class AskedQuestions {
  private readonly asked: AskedQuestion[] = [];
  private readonly positions = new Map<string, number>();

  /**
   * `answered` holds the attempt's earlier questions, since a quiz may ask "Explain." twice. The same words with
   * another right answer are another question: the picture or the numbers differ, and so must the reference.
   */
  positionOf(question: AskedQuestion, answered: Map<number, string>): number {
    const { heading, key = heading, reference = '' } = question;
    for (let copy = 1; ; copy++) {
      const fullKey = [copy, textKey(key), ...textKey(reference).split(/ ?; /).sort()].join('\n');
      const position = this.positions.get(fullKey) ?? this.asked.push({ ...question }) - 1;
      this.positions.set(fullKey, position);
      if (answered.has(position)) continue;
      this.asked[position].points ??= question.points;
      return position;
    }
  }

  /** Variants are labelled by their right answers, so that a label does not depend on who drew which first. */
  questions(): SubmittedQuestion[] {
    const byHeading = groupBy(this.asked, ({ heading }) => textKey(heading));
    const labelFor = distinctLabels();
    return this.asked.map(({ heading, text, points = null, reference = '', statedKind }) => {
      const isVariant = reference && byHeading.get(textKey(heading))?.some((other) => other.reference !== reference);
      const label = labelFor(isVariant ? `${heading} (${reference})` : heading);
      return newQuestion(label, {
        text,
        points,
        references: distinctReferences([reference]),
        ...(statedKind && { statedKind }),
      });
    });
  }
}
