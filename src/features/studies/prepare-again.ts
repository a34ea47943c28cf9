// Prepares a study file that has been run before, so that another version's runs are kept where they still apply.
import { ignoreRefusal } from '../../common/refusal';
import { finishedAsStored } from '../../studies/as-stored';
import type { StudyInputs } from '../../studies/design';
import { upgradeDraft } from '../../studies/first-release';
import { prepareStudy } from '../../studies/prepare';
import { runsOf } from '../../studies/runs';
import { sourcesOf, type StoredSource, type Study, type StudyDraft } from '../../studies/study';
import { FIRST_RELEASE } from '../../tracing/first-release';
import type { StudyFolder } from './study-folder';
import { dataFinder, NOWHERE } from './study-inputs';

/** The stored study of version 0.1.0, if the draft still asks for it when read with that version's defaults. */
async function ofFirstRelease(draft: StudyDraft, inputs: StudyInputs, folder: StudyFolder): Promise<Study | undefined> {
  const stored = folder.read();
  if (stored.versions.tracemark !== FIRST_RELEASE) return undefined;
  const copies = sourcesOf<StoredSource>(stored);
  const find: StudyInputs['find'] = async (kind, source, name) => {
    // Named files are read again, since the folder's copy would hide a change to them.
    for (const copy of source.hash ? [] : copies.filter((one) => one.kind === kind)) {
      const found = await dataFinder(NOWHERE)(kind, { ...source, hash: copy.source.hash }, name).catch(ignoreRefusal);
      if (found) return found;
    }
    return inputs.find(kind, source, name);
  };
  const asDrafted = upgradeDraft(withStoredProtocols(draft, stored), stored.versions);
  const study = await prepareStudy(asDrafted, { ...inputs, find }).catch(ignoreRefusal);
  // Tracing still gives that version's digits, so its unfinished runs can go on.
  const kept = stored.kind === 'tracing' ? new Set(runsOf(stored).map(({ key }) => key)) : folder.finishedKeys();
  return study && finishedAsStored(study, asDrafted, stored, kept);
}

function withStoredProtocols(draft: StudyDraft, stored: Study): StudyDraft {
  if (draft.kind !== 'tracing' || stored.kind !== 'tracing') return draft;
  const protocols = new Map(stored.sets.map(({ name, protocol }) => [name, protocol]));
  return { ...draft, sets: draft.sets.map((set) => ({ protocol: protocols.get(set.name), ...set })) };
}

export async function prepareAgain(draft: StudyDraft, inputs: StudyInputs, folder: StudyFolder): Promise<Study> {
  const earlier = await ofFirstRelease(draft, inputs, folder);
  if (earlier) return earlier;
  const study = await prepareStudy(draft, inputs);
  return finishedAsStored(study, draft, folder.read(), folder.finishedKeys()) ?? study;
}
