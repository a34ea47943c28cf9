// Reads one file with one importer and prints the outcome, so that a test can cap this process's memory and time.
import { Refusal } from '../../src/common/refusal';
import { readers } from './readers';

const [kind, path] = process.argv.slice(2);
try {
  await readers[kind as keyof typeof readers](path);
  console.log('Read.');
} catch (error) {
  if (!(error instanceof Refusal)) throw error;
  console.log(error.message);
}
