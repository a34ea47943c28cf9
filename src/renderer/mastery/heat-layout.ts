/** In pixels: the column of names, the room for slanted headings, the least that a column needs, and one letter. */
const WIDTHS = { names: 208, overhang: 88, slantedColumn: 50, levelColumn: 70, letter: 7 };

export const skillsThatFit = (width: number): number =>
  Math.max(4, Math.floor((width - WIDTHS.names - WIDTHS.overhang) / WIDTHS.slantedColumn));

export function needsSlant(skills: string[], width: number): boolean {
  const longest = Math.max(...skills.map((skill) => skill.length)) * WIDTHS.letter;
  return (width - WIDTHS.names) / skills.length < Math.min(longest, WIDTHS.levelColumn);
}
