import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { app, BrowserWindow, dialog, ipcMain, Menu } from 'electron';
import { messageOf } from '../common/refusal';
import { defaultWorkspaceFolder } from '../workspace/default-folder';
import { ApiSupervisor } from './api-supervisor';
import { buildMenu } from './menu';
import { offerRecovery, type StartFailure } from './offer-recovery';
import { pageAsPdf } from './page-as-pdf';
import { PAGE_ORIGIN, registerPageScheme, servePages } from './pages';
import { restrictWindows } from './restrictions';
import { ICON, showWindow } from './window';

const workspaceFolder = defaultWorkspaceFolder();

function fail(error: unknown): void {
  console.error(`tracemark: ${messageOf(error)}`);
  dialog.showErrorBox('Tracemark cannot start', messageOf(error));
  app.exit(1);
}

async function recover(failure: StartFailure): Promise<boolean> {
  console.error(`tracemark: ${failure.message}`);
  const again = await offerRecovery(workspaceFolder, failure).catch(fail);
  if (!again) app.exit(1);
  return Boolean(again);
}

function start(): void {
  const api = new ApiSupervisor({
    onRestart: () => BrowserWindow.getAllWindows().forEach((window) => window.reload()),
    onFailure: recover,
  });
  ipcMain.on('connect-api', ({ senderFrame, ports: [port] }) => {
    if (port && senderFrame?.origin === PAGE_ORIGIN) api.connect(port);
  });
  ipcMain.handle('page-as-pdf', pageAsPdf);
  app.once('will-quit', (event) => {
    event.preventDefault();
    void api.close().then(() => app.exit());
  });

  servePages();
  app.setAboutPanelOptions({
    applicationName: app.name,
    applicationVersion: app.getVersion(),
    copyright: 'Private and offline. Free under the MIT licence.',
    iconPath: ICON,
  });
  Menu.setApplicationMenu(buildMenu(workspaceFolder));
  showWindow();
  app.on('second-instance', showWindow);
  app.on('activate', showWindow);
  app.on('window-all-closed', () => process.platform !== 'darwin' && app.quit());
  // Tells the `tracemark` command, if that started us, that it need not fall back on a browser.
  process.send?.('opened');
}

function canWriteIn(folder: string): boolean {
  const probe = join(folder, `probe-${process.pid}`);
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    writeFileSync(probe, 'probe');
    rmSync(probe);
    return true;
  } catch {
    return false;
  }
}

/** Must be called before the app is ready. */
export function startDesktop(): void {
  // The single-instance lock lives in this folder, which makes it one window per workspace.
  const windowFolder = join(workspaceFolder, 'window');
  app.setPath('userData', windowFolder);
  // A lock that cannot be written would pass for another window, and the user would never hear the true cause.
  if (canWriteIn(windowFolder) && !app.requestSingleInstanceLock()) {
    console.error('Tracemark is already open on this workspace.');
    return app.quit();
  }
  registerPageScheme();
  restrictWindows();
  app.whenReady().then(start).catch(fail);
}
