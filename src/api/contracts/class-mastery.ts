export const classMasteryContract = {};
