import { join } from 'node:path';
import { app, BrowserWindow, dialog, ipcMain, Menu } from 'electron';
import { messageOf } from '../common/refusal';
import { defaultWorkspaceFolder } from '../workspace/default-folder';
import { ApiSupervisor } from './api-supervisor';
import { buildMenu } from './menu';
import { PAGE_ORIGIN, registerPageScheme, servePages } from './pages';
import { restrictWindows } from './restrictions';
import { showWindow } from './window';

const workspaceFolder = defaultWorkspaceFolder();

function fail(error: unknown): void {
  console.error(`tracemark: ${messageOf(error)}`);
  dialog.showErrorBox('Tracemark cannot start', messageOf(error));
  app.exit(1);
}

function start(): void {
  const api = new ApiSupervisor({
    onRestart: () => BrowserWindow.getAllWindows().forEach((window) => window.reload()),
    onFailure: fail,
  });
  ipcMain.on('connect-api', ({ senderFrame, ports: [port] }) => {
    if (port && senderFrame?.origin === PAGE_ORIGIN) api.connect(port);
  });
  app.once('will-quit', (event) => {
    event.preventDefault();
    void api.close().then(() => app.exit());
  });

  servePages();
  app.setAboutPanelOptions({ applicationName: app.name, applicationVersion: app.getVersion() });
  Menu.setApplicationMenu(buildMenu(workspaceFolder));
  showWindow();
  app.on('second-instance', showWindow);
  app.on('activate', showWindow);
  app.on('window-all-closed', () => process.platform !== 'darwin' && app.quit());
  // Tells the `tracemark` command, if that started us, that it need not fall back on a browser.
  process.send?.('opened');
}

// The single-instance lock lives in this folder, which makes it one window per workspace.
app.setPath('userData', join(workspaceFolder, 'window'));

if (app.requestSingleInstanceLock()) {
  // The screens do not need it, and on a virtual or remote display Chromium can retry a broken driver for ever.
  app.disableHardwareAcceleration();
  registerPageScheme();
  restrictWindows();
  // Awaiting this at the top level would hang.
  app.whenReady().then(start).catch(fail);
} else {
  console.error('Tracemark is already open on this workspace.');
  app.quit();
}
