import course from '../../datasets/sample-assignments.json';
import book from '../../datasets/sample-textbook.json';
import type { Submissions, SubmittedAnswer } from '../answers/types';
import { Random } from '../common/random';
import { type Mark, MARKS, type Paragraph } from '../grading/types';
import { sigmoid } from '../statistics/sigmoid';

type Skill = keyof typeof course.difficulties;

/** The chance that an answer which is not right is partly right. */
const PARTIAL_CHANCE = 0.45;

interface SampleAssignment {
  name: string;
  date: number;
  submissions: Submissions;
  /** For each question, the model-labelled mark of each text. */
  marks: Map<string, Mark>[];
}

export function sampleTextbook(): { title: string; paragraphs: Paragraph[] } {
  return {
    title: book.title,
    paragraphs: book.chapters.flatMap((chapter) =>
      chapter.sections.flatMap(({ heading, page, paragraphs }) =>
        paragraphs.map((text) => ({ heading, headings: [chapter.heading, heading], page, text })),
      ),
    ),
  };
}

/** In logits, after `week` assignments. */
function proficiency(student: number, skill: Skill, week: number): number {
  const ability = new Random(course.seed, 'ability', student).normal() * course.abilitySpread;
  const aptitude = new Random(course.seed, 'aptitude', student, skill).normal() * course.aptitudeSpread;
  return ability + aptitude + week * course.gainPerAssignment - course.difficulties[skill];
}

function answersOf(student: number, week: number): SubmittedAnswer[] {
  const { date, questions } = course.assignments[week];
  const random = new Random(course.seed, 'answers', student, week);
  const absent = random.chance(course.absenceChance);
  return questions.map((content, question) => {
    const answer = { student, question, submittedAt: absent ? null : Date.parse(date) };
    if (absent || random.chance(course.blankChance))
      return { ...answer, status: absent ? 'absent' : 'blank', text: '' };
    const isRight = random.chance(sigmoid(proficiency(student, content.skill as Skill, week)));
    const isPartlyRight = !isRight && random.chance(PARTIAL_CHANCE) && content.partial.length > 0;
    const texts = content[isRight ? 'correct' : isPartlyRight ? 'partial' : 'incorrect'];
    return { ...answer, status: 'answered', text: texts[random.below(texts.length)] };
  });
}

/** Simulated students who each choose among model-written answers. The same on every call. */
export function sampleAssignments(): SampleAssignment[] {
  const students = Array.from({ length: course.students }, (_, student) => {
    const number = String(student + 1).padStart(2, '0');
    const section = course.sections[Math.floor((student * course.sections.length) / course.students)];
    return { name: `Sample student ${number}`, login: `sample${number}`, email: '', number: '', canvasId: '', section };
  });
  return course.assignments.map(({ name, date, questions }, week) => ({
    name,
    date: Date.parse(date),
    submissions: {
      files: [{ name, format: 'Simulated' }],
      traits: {},
      students,
      questions: questions.map(({ text, reference, skill, points = course.points }, index) => ({
        label: `Q${index + 1}`,
        text,
        points,
        references: [reference],
        skills: [skill],
      })),
      answers: students.flatMap((_, student) => answersOf(student, week)),
      notes: [],
    },
    marks: questions.map((question) => new Map(MARKS.flatMap((mark) => question[mark].map((text) => [text, mark])))),
  }));
}
