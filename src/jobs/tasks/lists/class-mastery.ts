export const classMasteryTasks = {};
