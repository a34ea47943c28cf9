export const classContract = {};
