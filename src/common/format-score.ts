/** A score as tables and messages give it. An AUC is null where only one outcome occurs. */
export const formatScore = (score: number | null): string => score?.toFixed(4) ?? 'undefined';
