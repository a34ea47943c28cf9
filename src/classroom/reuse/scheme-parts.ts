// Lists what an assignment's mark scheme could hold, and makes the scheme from the parts that the teacher keeps.
import { sha256Of } from '../../common/hash';
import type { ClassRecord } from '../types';
import { keyPointInWords, setupInWords } from './describe';
import { setupOf } from './setup';
import { isWorthKeeping, NameCheck, type QuestionWriting, StudentsWords } from './students-words';
import type { SchemeContents, SchemePart, SchemeQuestion } from './types';

export interface SchemeSource {
  questions: (QuestionWriting & { comments: string[] })[];
  /** The assignment's class, and the others that have one of its questions. */
  records: ClassRecord[];
}

type SourceQuestion = SchemeSource['questions'][number];

const idOf = ({ question }: SourceQuestion, kind: SchemePart['kind'], texts: string[]): string =>
  sha256Of(JSON.stringify([question.id, kind, texts])).slice(0, 24);

const wordingOf = ({ question: { text, label } }: SourceQuestion): string[] => [text || label];

const rubricOf = ({ question }: SourceQuestion): string[] =>
  question.rubric.map((entry) => keyPointInWords({ ...entry, comment: undefined }));

function partsOf(source: SourceQuestion, names: NameCheck): SchemePart[] {
  const { references, rubric, skills } = source.question;
  const words = new StudentsWords(source, names);
  const part = (kind: SchemePart['kind'], texts: string[], concern: SchemePart['concern']): SchemePart => ({
    id: idOf(source, kind, texts),
    kind,
    texts,
    concern,
  });
  const deductionComments = new Set(rubric.flatMap(({ comment }) => comment || []));
  // The key points add up to the question's points, so they go together or not at all.
  const inRubric = rubric.map(({ text }) => words.inKeyPoint(text)).find(Boolean) ?? null;
  return [
    part('wording', wordingOf(source), names.identifies(wordingOf(source)[0]) ? 'name' : null),
    ...references.map((text) => part('reference', [text], words.inReference(text))),
    ...(rubric.length > 0 ? [part('rubric', rubricOf(source), inRubric)] : []),
    ...[...deductionComments].map((text) => part('deduction-comment', [text], words.inComment(text))),
    ...skills.map((text) => part('skill', [text], words.inOwnText(text))),
    ...[...new Set(source.comments)]
      .filter(isWorthKeeping)
      .map((text) => part('comment', [text], words.inComment(text))),
  ];
}

export function schemeContents({ questions, records }: SchemeSource): SchemeContents[] {
  const names = new NameCheck(records);
  return questions.map((source) => ({
    settings: setupInWords({ ...setupOf(source.question), references: [], rubric: [], skills: [] }),
    parts: partsOf(source, names),
  }));
}

/** Holds only the parts with these ids, so nothing that has been written since they were shown. */
export function schemeOf(questions: SchemeSource['questions'], partIds: readonly string[]): SchemeQuestion[] {
  const kept = new Set(partIds);
  return questions.flatMap((source, place) => {
    const has = (kind: SchemePart['kind'], texts: string[]): boolean => kept.has(idOf(source, kind, texts));
    if (!has('wording', wordingOf(source))) return [];
    const { text, label, references, rubric, skills } = source.question;
    return {
      label: text ? `Q${place + 1}` : label,
      text,
      ...setupOf(source.question),
      references: references.filter((each) => has('reference', [each])),
      rubric: (has('rubric', rubricOf(source)) ? rubric : []).map(({ comment, ...entry }) => ({
        ...entry,
        ...(comment && has('deduction-comment', [comment]) && { comment }),
      })),
      skills: skills.filter((each) => has('skill', [each])),
      comments: [...new Set(source.comments)].filter((each) => has('comment', [each])),
    };
  });
}
