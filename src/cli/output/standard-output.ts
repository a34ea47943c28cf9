import { fstatSync, writeFileSync } from 'node:fs';

/**
 * Reports each failure to write to standard output, however the text was printed.
 *
 * When it is a file, Node writes once and ignores how many bytes were taken, so a disk that fills up would cut the
 * output short without an error. `writeFileSync` goes on until all are written, or throws.
 */
export function watchStandardOutput(onFailure: (error: unknown) => void): void {
  const { stdout } = process;
  stdout.on('error', onFailure);
  const entry = fstatSync(stdout.fd);
  if (stdout.isTTY || !(entry.isFile() || entry.isCharacterDevice())) return;
  stdout._write = (chunk: Buffer, _encoding, done) => {
    try {
      writeFileSync(stdout.fd, chunk);
      done();
    } catch (error) {
      // At once, since --help and --version end the process before the stream's own event.
      onFailure(error);
      done(error as Error);
    }
  };
}
