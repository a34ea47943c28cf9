import { type Command, InvalidArgumentError } from 'commander';
import { columnKey } from '../tables/header';
import { parseNumber } from '../tables/numbers';

/** Adds `--column`, `--encoding` and `--sheet`. A role such as questionId is written question-id. */
export function addTableFlags(command: Command, roles: readonly string[]): Command {
  const list = roles.map((role) => role.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)).join(', ');
  const collectColumn = (text: string, earlier?: Record<string, string>): Record<string, string> => {
    const [, written = '', name] = /^([^=]+)=(.*)$/s.exec(text) ?? [];
    const role = roles.find((candidate) => columnKey(candidate) === columnKey(written));
    if (!role) throw new InvalidArgumentError(`Write it as role=name, where the role is one of ${list}.`);
    return { ...earlier, [role]: name };
  };
  return command
    .option(
      '--column <role=name>',
      `the column, by name or number, for a role (${list}); "role=" for none; repeatable`,
      collectColumn,
    )
    .option('--encoding <name>', 'the text encoding, such as windows-1252')
    .option('--sheet <name>', 'the worksheet of an xlsx file');
}

export function parseScore(text: string): number {
  const score = parseNumber(text);
  if (!Number.isFinite(score)) throw new InvalidArgumentError('It must be a number, such as 0.5.');
  return score;
}
