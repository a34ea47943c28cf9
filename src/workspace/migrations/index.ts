import { tracingTables } from './1-tracing';
import { gradingTables } from './2-grading';
import { classTables } from './3-classes';
import { markHistoryTables } from './4-mark-history';
import { studyTables } from './5-studies';
import { leftOutQuestionTables } from './6-left-out-questions';
import { decisions } from './7-decisions';
import { questionDraftTable } from './8-question-drafts';
import { smallReadyGrader } from './9-small-ready-grader';
import { paperStatus } from './10-paper-status';
import { studentPolicyTable } from './11-student-policies';
import { questionSetupTable } from './12-question-setups';
import { fileMarkTable } from './13-file-marks';
import { flagsAndMergedGroups } from './14-flags-and-merged-groups';
import { regradeTables } from './15-regrades';
import { returnedMarkTables } from './16-returned-marks';
import { packTables } from './17-packs';
import { jobVersions } from './18-job-versions';
import { guessedDates } from './19-guessed-dates';

/**
 * The schema's history. A workspace at version N has had the first N applied.
 * Append only: users' workspaces have already run the ones that are here. Each has a test.
 */
export const migrations: readonly string[] = [
  tracingTables,
  gradingTables,
  classTables,
  markHistoryTables,
  studyTables,
  leftOutQuestionTables,
  decisions,
  questionDraftTable,
  smallReadyGrader,
  paperStatus,
  studentPolicyTable,
  questionSetupTable,
  fileMarkTable,
  flagsAndMergedGroups,
  regradeTables,
  returnedMarkTables,
  packTables,
  jobVersions,
  guessedDates,
];
