import { prepareAgain } from '../../features/studies/prepare-again';
import type { StudyFolder } from '../../features/studies/study-folder';
import { studyInputs } from '../../features/studies/study-inputs';
import { prepareStudy } from '../../studies/prepare';
import { allSourcesOf, type Study } from '../../studies/study';
import type { StudyFile } from '../../studies/study-file';
import { terminalStore } from '../model-store';
import { checkResultsFolder, holdsStudy } from '../output/results-folder';
import type { StudyFlags } from './flags';
import { withStudyFile } from './study-file';

/** Finds a study's data and checks it. Unless this is a dry run, the folder gets the study and a copy of the data. */
export function prepareFile(
  path: string,
  folder: StudyFolder,
  flags: StudyFlags,
): Promise<{ file: StudyFile; study: Study }> {
  return withStudyFile(path, folder, async ({ file, unpacked, placesFor }) => {
    const inputs = [path, flags.data, ...allSourcesOf(file.draft).map(({ paths }) => paths)];
    await checkResultsFolder(folder, Object.keys(file.draft.vary.settings), inputs);
    const places = await placesFor(file.draft, flags.data);
    const into = flags.dryRun ? undefined : folder;
    const finders = studyInputs(places, terminalStore(flags.download), into);
    const isRerun = flags.rerun || (!unpacked && Object.keys(file.results).length > 0);
    const earlier = unpacked ?? folder;
    const study =
      !isRerun && holdsStudy(earlier)
        ? await prepareAgain(file.draft, finders, earlier)
        : await prepareStudy(file.draft, finders);
    await into?.write(study);
    if (!unpacked || flags.rerun) {
      if (isRerun) await into?.dropReusedRuns();
      return { file, study };
    }
    await into?.reuseRuns(study, unpacked);
    return { file: { ...file, results: {} }, study };
  });
}
