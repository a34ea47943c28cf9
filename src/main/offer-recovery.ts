import { BrowserWindow, dialog, shell } from 'electron';
import { messageOf } from '../common/refusal';
import { storageFault } from '../common/storage-fault';

export interface StartFailure {
  message: string;
  /** False for a workspace of a newer version, which an older backup would only set back. */
  restorable: boolean;
}

/** Says why the workspace does not open, and does what the user chooses. Returns whether to try again. */
export async function offerRecovery(folder: string, { message, restorable }: StartFailure): Promise<boolean> {
  const { latestSoundBackup, restoreBackup } = await import('../features/backups/recovery');
  const backup = restorable ? latestSoundBackup(folder) : undefined;
  const buttons = [...(backup ? ['Restore backup'] : []), 'Try again', 'Show folder', 'Quit'];
  const when = new Date(backup?.savedAt ?? 0).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
  const offer = backup
    ? `\n\nYou can go back to the backup of ${when}. The present database is then kept beside it. ` +
      'If it is too damaged to say which grader you chose, the one of that time is current again.'
    : restorable
      ? '\n\nThere is no backup here that can be opened.'
      : '';

  for (let detail = message + offer; ;) {
    const { response } = await dialog.showMessageBox(BrowserWindow.getAllWindows()[0], {
      type: 'error',
      title: 'Tracemark',
      message: 'Tracemark cannot open your workspace',
      detail,
      buttons,
      defaultId: buttons.indexOf('Try again'),
      cancelId: buttons.indexOf('Quit'),
      noLink: true,
    });
    const chosen = buttons[response];
    if (chosen === 'Try again' || chosen === 'Quit') return chosen === 'Try again';
    if (chosen === 'Show folder') void shell.openPath(folder);
    else if (backup) {
      try {
        await restoreBackup(folder, backup.name);
        return true;
      } catch (error) {
        detail = `The backup could not be restored. ${storageFault(error) ?? messageOf(error)}`;
      }
    }
  }
}
