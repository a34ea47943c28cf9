import type { AssignmentOverview } from '../../api/types';
import type { Route } from '../shared/navigation.svelte';

/** Where marking leads back to. A pack has no assignment screen. */
export const parentRouteOf = ({ id, packId }: Pick<AssignmentOverview, 'id' | 'packId'>): Route =>
  packId ? { screen: 'packs', id: packId } : { screen: 'assignment', id };
