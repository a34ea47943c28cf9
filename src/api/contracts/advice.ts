export const adviceContract = {};
