import { route } from '../route';

export const preferences = {
  get: route.preferences.get.handler(({ context }) => context.workspace.preferences.get()),
  set: route.preferences.set.handler(({ input, context }) => context.workspace.preferences.set(input)),
};
