import type { Api, ErasurePlan } from '../../src/api/types';
import { lastOf } from './api';

type Subject = Parameters<Api['privacy']['planErasure']>[0];

/** Confirms a plan as the Privacy screen does, with every trace ticked. Without a plan, it asks for one. */
export async function erase(
  api: Api,
  subject: Subject,
  { plan, ...choices }: { plan?: ErasurePlan; also?: ErasurePlan['traces']; masked?: string[] } = {},
) {
  const { revision, traces } = plan ?? (await api.privacy.planErasure(subject));
  return lastOf(await api.privacy.erase({ ...subject, revision, also: traces, ...choices }));
}
