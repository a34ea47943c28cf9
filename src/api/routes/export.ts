import { summariseLeftOut } from '../../classroom/export/left-out-summary';
import { foundInMoodle } from '../../classroom/export/moodle-import';
import { ownMarksOf } from '../../classroom/export/own-marks';
import { maximaOf, resultsOf } from '../../classroom/export/results';
import type { ExportedFile, MarkBook, MoodleIdentifier, MarkingStanding } from '../../classroom/export/types';
import { Refusal } from '../../common/refusal';
import { inWorker } from '../in-worker';
import { route } from '../route';
import type { Services } from '../services';
import { privacy } from './privacy';

function markBook(
  { workspace: { classes, classImports } }: Services,
  input: { assignmentId: string; missedAsZero: boolean },
): MarkBook {
  const assignment = classes.assignmentRecord(input.assignmentId);
  const { id, name } = classes.get(assignment.classId);
  const leftOut = classImports.quizzes.leftOutOf(assignment.id);
  return { className: name, students: classes.students(id), assignment, leftOut, missedAsZero: input.missedAsZero };
}

const toFile = ({ name, bytes }: ExportedFile): File => new File([new Uint8Array(bytes)], name);

const markExports = {
  summary: route.exports.summary.handler(({ input, context }) => {
    const { classes } = context.workspace;
    const book = markBook(context, input);
    const results = resultsOf(book);
    const count = (wanted: MarkingStanding, among = results): number =>
      among.filter(({ standing }) => standing === wanted).length;
    const found = (identifier: MoodleIdentifier): number => foundInMoodle(results, identifier).length;
    return {
      assignment: classes.assignment(input.assignmentId),
      className: book.className,
      standings: {
        marked: count('marked'),
        unmarked: count('unmarked'),
        'partly-absent': count('partly-absent'),
        'points-unknown': count('points-unknown'),
        absent: count('absent'),
        'not-asked': count('not-asked'),
      },
      withoutTotal: results.filter(({ total }) => total === null).map(({ name, standing }) => ({ name, standing })),
      partlyAbsent: count('partly-absent', resultsOf({ ...book, missedAsZero: false })),
      maxima: maximaOf(results),
      leftOut: summariseLeftOut(book),
      foundInMoodle: { email: found('email'), number: found('number'), login: found('login') },
      ownMarks: ownMarksOf(classes.record(book.assignment.classId)).length,
    };
  }),

  gradebook: route.exports.gradebook.handler(async (call) => {
    const { path, options } = call.input;
    const { preview, file } = await inWorker(call, 'fillGradebook', {
      book: markBook(call.context, call.input),
      path,
      options,
    });
    return { preview, file: file && toFile(file) };
  }),

  file: route.exports.file.handler(async (call) =>
    toFile(
      await inWorker(call, 'exportMarks', { book: markBook(call.context, call.input), choice: call.input.choice }),
    ),
  ),

  decideLeftOut: route.exports.decideLeftOut.handler(({ input: { id, ...decision }, context }) =>
    context.workspace.classImports.quizzes.decide(id, decision),
  ),

  asAnswerSet: route.exports.asAnswerSet.handler((call) => {
    const { classes, answerSets } = call.context.workspace;
    const record = classes.record(call.input.classId);
    const answers = ownMarksOf(record);
    if (answers.length === 0) {
      throw new Refusal(
        `"${record.name}" has no marks of your own on a question with a reference. Mark some answers first.`,
      );
    }
    const origin = { classId: record.id, studentIds: [...new Set(answers.map(({ studentId }) => studentId))] };
    return answerSets.add(record.name, async (folder) => ({
      ...(await inWorker(call, 'storeOwnMarks', { answers, folder })),
      origin,
    }));
  }),
};

export const exportRoutes = { exports: markExports, privacy };
