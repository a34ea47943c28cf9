import { answerSetRoutes } from '../features/answer-sets/routes';
import { backupRoutes, workspaceFileRoutes } from '../features/backups/routes';
import { breakdownRoutes } from '../features/breakdown/routes';
import { classCopyRoutes } from '../features/class-copies/routes';
import { classMasteryRoutes } from '../features/class-mastery/routes';
import { classImportRoutes } from '../features/classes/import-routes';
import { assignmentRoutes, classRoutes, questionRoutes } from '../features/classes/routes';
import { sectionRoutes } from '../features/classes/section-routes';
import { logImportRoutes } from '../features/datasets/import-routes';
import { datasetRoutes } from '../features/datasets/routes';
import { deviceRoutes } from '../features/devices/routes';
import { regradeRoutes } from '../features/exports/regrade-routes';
import { exportRoutes } from '../features/exports/routes';
import { studentPolicyRoutes } from '../features/exports/student-policy-routes';
import { feedbackRoutes } from '../features/feedback/routes';
import { graderRoutes } from '../features/graders/routes';
import { markSchemeRoutes } from '../features/mark-schemes/routes';
import { adviceRoutes } from '../features/marking/advice-routes';
import { commentRoutes, markRoutes } from '../features/marking/routes';
import { rulingRoutes } from '../features/marking/rulings-routes';
import { masteryRoutes } from '../features/mastery/routes';
import { handOutRoutes, packRoutes } from '../features/packs/routes';
import { outlineRoutes } from '../features/outline/routes';
import { paperRoutes } from '../features/paper/routes';
import { preferenceRoutes } from '../features/preferences/routes';
import { privacyRoutes } from '../features/privacy/routes';
import { pruneJudgements, readingRoutes } from '../features/reading/routes';
import { analysisRoutes } from '../features/results/analysis-routes';
import { resultRoutes } from '../features/results/routes';
import { route } from '../features/route';
import { sampleClassRoutes } from '../features/sample-class/routes';
import { scriptRoutes } from '../features/scripts/routes';
import { studyRoutes } from '../features/studies/routes';
import { accept, confirm } from '../features/team/conflict-guards';
import { teamRoutes } from '../features/team/routes';
import { textbookRoutes } from '../features/textbooks/routes';
import { trainingRoutes } from '../features/training/routes';
import { runRoutes } from '../features/training/run-routes';
import { explainErrors } from './explain-errors';
import { jobRoutes } from './job-routes';

/** All that an interface can do. A call that is refused rejects with an error whose message is meant for the user. */
export const router = route
  .use(explainErrors)
  .use(pruneJudgements)
  .router({
    advice: adviceRoutes,
    analysis: analysisRoutes,
    answerSets: answerSetRoutes,
    assignments: assignmentRoutes,
    backups: backupRoutes,
    breakdown: breakdownRoutes,
    classCopies: classCopyRoutes,
    classes: classRoutes,
    classImports: classImportRoutes,
    classMastery: classMasteryRoutes,
    comments: commentRoutes,
    datasets: datasetRoutes,
    devices: deviceRoutes,
    exports: exportRoutes,
    feedback: feedbackRoutes,
    graders: graderRoutes,
    handOuts: handOutRoutes,
    imports: logImportRoutes,
    jobs: jobRoutes,
    marks: { ...markRoutes, accept },
    markSchemes: markSchemeRoutes,
    mastery: masteryRoutes,
    packs: packRoutes,
    outline: outlineRoutes,
    paper: paperRoutes,
    preferences: preferenceRoutes,
    privacy: privacyRoutes,
    questions: questionRoutes,
    reading: readingRoutes,
    regrades: regradeRoutes,
    results: resultRoutes,
    rulings: { ...rulingRoutes, confirm },
    runs: runRoutes,
    sampleClass: sampleClassRoutes,
    scripts: scriptRoutes,
    studentPolicies: studentPolicyRoutes,
    sections: sectionRoutes,
    studies: studyRoutes,
    team: teamRoutes,
    textbooks: textbookRoutes,
    training: trainingRoutes,
    workspaceFile: workspaceFileRoutes,
  });
