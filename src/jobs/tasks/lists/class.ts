export const classTasks = {};
