import { Refusal, type MessageKey } from '#shared/messages/message.ts';

export const codeOf = (error: unknown): string =>
  error instanceof Error && 'code' in error ? String(error.code) : '';

const CAUSES: [RegExp, MessageKey][] = [
  [/^(ENOSPC|EDQUOT|EFBIG|SQLITE_FULL)$/, 'backups.diskFull'],
  // How SQLite reports a quota or a limit on file size.
  [/^SQLITE_IOERR_WRITE$/, 'backups.diskFull'],
  [/^(EACCES|EPERM|EROFS|SQLITE_READONLY.*|SQLITE_CANTOPEN)$/, 'backups.readOnly'],
  [/^(ENOENT|ENOTDIR)$/, 'backups.noFolder'],
];

/** The player's wording for a write to `folder` that the system or SQLite could not make. */
export function writeFailure(error: unknown, folder: string): unknown {
  const code = codeOf(error);
  if (!(error instanceof Error) || code === '') return error;
  const [, key = 'backups.unwritable'] = CAUSES.find(([codes]) => codes.test(code)) ?? [];
  return new Refusal(key, { folder, detail: error.message });
}

export function readFailure(error: unknown, file: string): unknown {
  const code = codeOf(error);
  if (!(error instanceof Error) || code === '') return error;
  const key = code === 'ENOENT' ? 'backups.missing' : 'backups.unreadable';
  return new Refusal(key, { file, detail: error.message });
}
