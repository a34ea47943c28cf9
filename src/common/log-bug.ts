/** Prints where an unexpected error arose. Its message is left out: it may quote an answer, and this may end in a log. */
export function logBug(error: unknown): void {
  if (!(error instanceof Error)) return console.error('An unexpected error occurred.');
  const { name, message, stack = '' } = error;
  const frames = stack.replace(message, '').split('\n');
  console.error([`An unexpected ${name} occurred.`, ...frames.filter((line) => /^\s+at /.test(line))].join('\n'));
}
