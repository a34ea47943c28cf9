import type { ClassSummary, TypedQuestion } from '../../api/types';

/** A question's boxes. The skills are as typed, with semicolons between them. */
export interface QuestionBoxes {
  text: string;
  points: number | null;
  skills: string;
}

export const emptyQuestion = (points: number | null = 1): QuestionBoxes => ({ text: '', points, skills: '' });

export const skillsOf = ({ assignments }: ClassSummary): string[] =>
  [...new Set(assignments.flatMap(({ questions }) => questions.flatMap(({ skills }) => skills)))].sort();

/** A skill that differs from another only by capitals would split its mastery in two, so the first spelling is kept. */
export function typedQuestions(boxes: QuestionBoxes[], known: string[]): TypedQuestion[] {
  const split = ({ skills }: QuestionBoxes): string[] => skills.split(';').flatMap((skill) => skill.trim() || []);
  const spellings = [...known, ...boxes.flatMap(split)];
  return boxes.map((own) => ({
    text: own.text,
    points: own.points ?? 0,
    skills: split(own).map((skill) => spellings.find((other) => other.toLowerCase() === skill.toLowerCase()) ?? skill),
  }));
}
