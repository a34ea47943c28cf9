// Keeps windows from the network, from devices and from other pages.
import { join } from 'node:path';
import { app, type Session, type WebContents } from 'electron';
import { PAGE_ORIGIN } from './pages';

function restrictSession(session: Session): void {
  session.setPermissionRequestHandler((_contents, _permission, grant) => grant(false));
  session.setPermissionCheckHandler(() => false);
  session.setDevicePermissionHandler(() => false);
  session.webRequest.onBeforeRequest({ urls: ['*://*/*', 'ws://*/*', 'wss://*/*'] }, (_request, decide) =>
    decide({ cancel: true }),
  );
  // Chromium downloads a dictionary for each language in this list, even with the checker off.
  session.setSpellCheckerLanguages([]);
  session.setSpellCheckerEnabled(false);

  // Only what the page itself made can be saved, and only where the user says.
  session.on('will-download', (event, item, contents) => {
    const url = item.getURL();
    if (!url.startsWith(`blob:${PAGE_ORIGIN}/`) && !url.startsWith('data:')) return event.preventDefault();
    item.setSaveDialogOptions({ defaultPath: join(app.getPath('downloads'), item.getFilename()) });
    item.once('done', (_event, state) => {
      if (!contents.isDestroyed()) contents.send('download-ended', url, state === 'completed');
    });
  });
}

function restrictContents(contents: WebContents): void {
  contents.setWindowOpenHandler(() => ({ action: 'deny' }));
  contents.on('will-frame-navigate', (event) => event.preventDefault());
  contents.on('will-attach-webview', (event) => event.preventDefault());
}

/** Denies every window all that it has not been granted. Must be called before the app is ready. */
export function restrictWindows(): void {
  app.on('session-created', restrictSession);
  app.on('web-contents-created', (_event, contents) => restrictContents(contents));
}
