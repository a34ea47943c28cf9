import { readTextbook, type Textbook } from '../../grading/textbook/read-textbook';

export function read({ path }: { path: string }, onProgress: (fraction: number) => void): Promise<Textbook> {
  return readTextbook(path, { onProgress });
}
