export const adviceTasks = {};
