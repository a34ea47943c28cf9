const FAULTS: [code: RegExp, message: string][] = [
  [/^(SQLITE_FULL|ENOSPC|EDQUOT)/, 'The disk is full. What was saved before is safe. Make room, and try again.'],
  [
    /^(SQLITE_READONLY|SQLITE_CANTOPEN|EROFS|EACCES)/,
    'A folder is read-only, or belongs to someone else. What was saved before is safe. Check its permissions, and try again.',
  ],
  [
    /^(SQLITE_IOERR|EIO$|EFBIG)/,
    'The disk could not be read or written. Check that it is connected and has room, and try again.',
  ],
  [
    /^SQLITE_(CORRUPT|NOTADB)/,
    "The workspace's database is damaged. Close Tracemark and open it again, and it will offer to restore a backup.",
  ],
];

/** What to tell the user, if the error comes from the disk and not from Tracemark. */
export function storageFault(error: unknown): string | undefined {
  if (!(error instanceof Error && 'code' in error)) return undefined;
  const message = FAULTS.find(([code]) => code.test(String(error.code)))?.[1];
  return message && 'path' in error ? `${message} (${error.path})` : message;
}
