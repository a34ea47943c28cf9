export const sampleContract = {};
