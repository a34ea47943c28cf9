export const exportTasks = {};
