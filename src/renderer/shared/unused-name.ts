/** `name`, or `name 2`, `name 3`… if it is taken. */
export function unusedName(name: string, taken: string[]): string {
  let candidate = name;
  for (let number = 2; taken.includes(candidate); number++) candidate = `${name} ${number}`;
  return candidate;
}
