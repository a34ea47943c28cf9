import { searchable } from '../../common/searchable';

/** The items whose text holds what was typed. Ignores case and accents, so that "area" finds "Área". */
export function searchIn<Item>(items: Item[], typed: string, textOf: (item: Item) => string): Item[] {
  const wanted = searchable(typed.trim());
  return items.filter((item) => searchable(textOf(item)).includes(wanted));
}
