export const sigmoid = (logit: number): number => 1 / (1 + Math.exp(-logit));

export const logOdds = (chance: number): number => Math.log(chance / (1 - chance));
