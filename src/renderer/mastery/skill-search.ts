/** Ignores case and accents, so that "area" finds "Área". */
export const searchable = (text: string): string => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();

export function findSkills<Item extends { skill: string }>(items: Item[], search: string): Item[] {
  const wanted = searchable(search.trim());
  return items.filter(({ skill }) => searchable(skill).includes(wanted));
}
