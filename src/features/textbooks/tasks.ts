import { readTextbook, type ParsedTextbook } from '../../grading/textbook/read-textbook';

export function read({ path }: { path: string }, onProgress: (fraction: number) => void): Promise<ParsedTextbook> {
  return readTextbook(path, { onProgress });
}
