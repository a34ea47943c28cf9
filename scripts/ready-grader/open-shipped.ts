import { terminalStore } from '../../src/cli/model-store';
import { openDevice } from '../../src/engine/devices';
import { EntailmentGrader } from '../../src/grading/grader/kinds/entailment';
import { Suggester } from '../../src/grading/grader/suggester';
import { openModel } from '../../src/grading/models/open-model';
import { openReader } from './stored-states';

/** A shipped grader, for scoring. With `statesFolder`, its base reads no answer twice in any number of runs. */
export async function openShipped(name: string, statesFolder?: string): Promise<Suggester> {
  const model = await openModel(name, terminalStore(true));
  const { checkpoint, saved } = model;
  if (!checkpoint || !saved.base || !saved.entailment) return Suggester.open(model);
  const reader = await openReader(checkpoint, saved.base.revision, saved.entailment, statesFolder);
  return new Suggester(
    new EntailmentGrader(reader, saved.entailment, saved.changes, await openDevice('cpu')),
    saved.languages,
  );
}
