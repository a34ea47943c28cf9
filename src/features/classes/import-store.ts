import { randomUUID } from 'node:crypto';
import { displayNames } from '../../answers/students/roster';
import type { Submissions } from '../../answers/types';
import { assignmentName, withoutSections, workDate } from '../../classroom/merge/assignment-defaults';
import { isFromAnotherTerm, isNamedForAnotherSection, isSameQuizForOthers } from '../../classroom/merge/new-section';
import { placeStudents } from '../../classroom/merge/place-students';
import { planMerge } from '../../classroom/merge/plan-merge';
import {
  type AssignmentMatch,
  couldJoin,
  likeliestAssignment,
  likeliestClass,
  matchAssignment,
} from '../../classroom/merge/recognise';
import { checkSheet } from '../../classroom/merge/sheet-maxima';
import type { Destination, MergeChoices, MergePlan, PlannedStudent } from '../../classroom/merge/types';
import { placeByWording } from '../../classroom/reuse/place-scheme';
import type { ClassSettings } from '../../classroom/types';
import { Refusal } from '../../common/refusal';
import { someOf, unusedName } from '../../common/wording';
import type { Database } from '../../workspace/database';
import { perWorkspace } from '../../workspace/workspace';
import { versionFinder } from './earlier-versions';
import { excuseFromSheet, withOnlyExcusedWork } from './excuse-from-sheet';
import { fieldSourcesIn } from './field-sources';
import { fileMarksIn } from './file-marks';
import { QuizQuestions } from './quiz-questions';
import { type Classes, classesIn } from './store';
import { type StoredTarget, writeMerge } from './write-merge';

/** Without an id, a new class or assignment is made. */
export interface ImportTarget {
  classId?: string;
  assignmentId?: string;
}

/** The names and the date are for a class or an assignment that is new. */
interface ImportRequest extends ImportTarget {
  className?: string;
  assignmentName?: string;
  date?: number;
  choices?: MergeChoices;
  /** Whether new questions get the set-up that they had before. They do unless this is false. */
  borrows?: boolean;
}

const NEW_CLASS: ClassSettings = { textbookIds: [], partialCredit: 'wrong' };

/** Puts what files hold into classes. */
class ClassImports {
  readonly quizzes: QuizQuestions;

  constructor(
    private readonly database: Database,
    private readonly classes: Classes,
  ) {
    this.quizzes = new QuizQuestions(database);
  }

  /** The class that has these students, and the assignment that has these questions, if there are such. */
  suggest(submissions: Submissions, near: ImportTarget = {}): ImportTarget {
    const placeIn = (id: string): PlannedStudent[] => placeStudents(this.destination({ classId: id }), submissions);
    const nearClassId = near.assignmentId ? this.classes.assignment(near.assignmentId).classId : near.classId;
    // Files that are dropped while a pack is being marked are the marker's own.
    if (nearClassId && this.classes.get(nearClassId).pack) return this.suggest(submissions);
    const classIds = this.classes.list().map(({ id }) => id);
    if (!nearClassId && submissions.students.length === 0) {
      return classIds.map((id) => this.suggest(submissions, { classId: id })).find((each) => each.assignmentId) ?? {};
    }
    const classId = nearClassId ?? likeliestClass(classIds, placeIn);
    if (!classId)
      return this.awaitingIn(classIds, submissions) ?? this.sameQuizIn(classIds, submissions) ?? { classId };
    if (submissions.questions.length === 0) return { classId };

    const studentIds = placeIn(classId).map(({ id }) => id);
    const match = (id: string): AssignmentMatch =>
      matchAssignment(this.classes.assignmentRecord(id), submissions, studentIds);
    const nearMatch = near.assignmentId ? match(near.assignmentId) : undefined;
    if (nearMatch && couldJoin(nearMatch)) return { classId, assignmentId: near.assignmentId };
    const newestFirst = this.classes.assignments(classId).toReversed();
    const matches = newestFirst.map(({ id }) => (nearMatch?.assignment.id === id ? nearMatch : match(id)));
    // Another year's students have no answers to compare, so the wording alone would put them into this year's quiz.
    const areStrangers = studentIds.length > 0 && studentIds.every((id) => id === null);
    const current = matches.filter((each) => !(areStrangers && isFromAnotherTerm(each)));
    const students = this.classes.students(classId);
    const assignment =
      likeliestAssignment(current) ?? current.find((each) => isNamedForAnotherSection(each, students))?.assignment;
    return { classId, assignmentId: assignment?.id };
  }

  /** A class with no students yet, where a mark scheme or a table of questions has set this quiz up. */
  private awaitingIn(classIds: string[], submissions: Submissions): ImportTarget | undefined {
    const sharesWording = (id: string): boolean =>
      placeByWording(submissions.questions, this.classes.assignment(id).questions).some(Boolean);
    return classIds
      .filter((classId) => this.classes.students(classId).length === 0)
      .map((classId) => this.suggest(submissions, { classId }))
      .find(({ assignmentId }) => assignmentId && sharesWording(assignmentId));
  }

  /** Where other sections' work on the quiz is. If several classes have it, the teacher keeps a class for each section. */
  private sameQuizIn(classIds: string[], submissions: Submissions): ImportTarget | undefined {
    const labels = new Set(submissions.questions.map(({ label }) => label));
    const strangers = submissions.students.map(() => null);
    const found = classIds.flatMap((classId) => {
      const students = this.classes.students(classId);
      const assignment = this.classes
        .assignments(classId)
        .filter(({ questions }) => questions.some(({ label }) => labels.has(label)))
        .findLast(({ id }) =>
          isSameQuizForOthers(matchAssignment(this.classes.assignmentRecord(id), submissions, strangers), students),
        );
      return assignment ? { classId, assignmentId: assignment.id } : [];
    });
    return found.length === 1 ? found[0] : undefined;
  }

  destination({ classId, assignmentId }: ImportTarget): Destination {
    const assignment = assignmentId ? this.classes.assignmentRecord(assignmentId) : null;
    if (assignment && assignment.classId !== classId) throw new Refusal('That assignment is in another class.');
    return {
      students: classId ? this.classes.students(this.classes.own(classId).id) : [],
      renamedSections: classId ? this.classes.get(classId).renamedSections : [],
      assignment,
      quiz: assignment ? this.quizzes.of(assignment.id) : [],
      sources: assignment ? fieldSourcesIn(this.database, assignment.id) : {},
      fileMarks: assignment ? fileMarksIn(this.database, assignment.id) : new Map(),
      markedByTeam: new Set(assignment ? this.markedByTeam(assignment.id) : []),
    };
  }

  private markedByTeam(assignmentId: string): number[] {
    const sql = `SELECT answer_id AS id FROM returned_files JOIN returned_marks ON file_id = returned_files.id
      WHERE assignment_id = ? AND NOT undone AND given IS NOT NULL AND choice IS NOT 'left'`;
    return this.database.all<{ id: number }>(sql, assignmentId).map(({ id }) => id);
  }

  plan(submissions: Submissions, request: ImportRequest, destination: Destination): MergePlan {
    const findVersions = request.borrows === false ? undefined : versionFinder(this.database, this.classes, request);
    return planMerge(destination, submissions, request.choices, findVersions);
  }

  /** Names for a new class and a new assignment that are not yet in use. */
  names(submissions: Submissions, { classId }: ImportTarget): { className: string; assignmentName: string } {
    const namesOf = (things: { name: string }[]): string[] => things.map(({ name }) => name);
    return {
      className: unusedName('My class', namesOf(this.classes.list())),
      assignmentName: unusedName(
        withoutSections(assignmentName(submissions), submissions),
        namesOf(classId ? this.classes.assignments(classId) : []),
      ),
    };
  }

  /** Stores all or nothing. A roster alone makes no assignment. */
  store(submissions: Submissions, request: ImportRequest = {}): StoredTarget {
    const { classId = randomUUID() } = request;
    const assignmentId = request.assignmentId ?? (submissions.questions.length > 0 ? randomUUID() : undefined);
    this.database.transaction(() => {
      // Planned inside the transaction, so that a mark given since the preview is kept too.
      const destination = this.destination(request);
      const plan = this.plan(submissions, request, destination);
      const problem = checkSheet(destination, submissions, plan.questions)?.problem;
      if (problem) throw new Refusal(problem);
      checkDecided(plan, request);
      const names = this.names(submissions, request);
      if (!request.classId) {
        const name = request.className ?? names.className;
        const sql = 'INSERT INTO classes (id, name, created_at, settings) VALUES (?, ?, ?, ?)';
        this.database.run(sql, classId, name, Date.now(), JSON.stringify(NEW_CLASS));
      }
      if (assignmentId && !request.assignmentId) {
        const name = request.assignmentName ?? names.assignmentName;
        const date = request.date ?? workDate(submissions);
        const sql = 'INSERT INTO assignments (id, class_id, name, date, date_is_guessed) VALUES (?, ?, ?, ?, ?)';
        this.database.run(sql, assignmentId, classId, name, Math.round(date ?? Date.now()), Number(date === null));
      }
      // An assignment that came from a mark scheme has only the day on which it was made.
      const isFirstWork = destination.assignment?.answers.every(({ status }) => status === 'absent');
      const worked = isFirstWork ? workDate(submissions) : null;
      if (worked !== null) {
        const sql = 'UPDATE assignments SET date = ?, date_is_guessed = 0 WHERE id = ?';
        this.database.run(sql, Math.round(worked), assignmentId as string);
      }
      const excused =
        assignmentId && submissions.traits.isPointsSheet && withOnlyExcusedWork(this.database, assignmentId);
      writeMerge(this.database, this.classes, { classId, assignmentId }, plan);
      if (excused) excuseFromSheet(this.database, assignmentId, excused);
    });
    return { classId, assignmentId };
  }
}

function checkDecided({ students, questions }: MergePlan, { assignmentId }: ImportTarget): void {
  const undecided = students.flatMap(({ identity, doubt }) => (doubt && !doubt.decided ? identity : []));
  if (undecided.length > 0) {
    throw new Refusal(
      `${someOf(displayNames(undecided))} may already be in the class. Say who they are, or that they are new.`,
    );
  }
  if (!assignmentId && questions.length > 0 && questions.every(({ place }) => place === 'left-out')) {
    throw new Refusal('Every question is left out. Keep at least one.');
  }
}

export const classImportsIn = perWorkspace((workspace) => new ClassImports(workspace.database, classesIn(workspace)));
