import { contextBridge, ipcRenderer, webUtils } from 'electron';

// Declared here because TypeScript's DOM library would apply to all the Node code that is checked with this file.
declare const window: {
  addEventListener(type: 'message', listener: (event: { source: unknown; data: unknown; ports: [] }) => void): void;
};

const downloads = new Map<string, (isSaved: boolean) => void>();

ipcRenderer.on('download-ended', (_event, url: string, isSaved: boolean) => {
  downloads.get(url)?.(isSaved);
  downloads.delete(url);
});

contextBridge.exposeInMainWorld('desktop', {
  pathOf: (file: File) => webUtils.getPathForFile(file),
  pageAsPdf: () => ipcRenderer.invoke('page-as-pdf'),
  whenSaved: (url: string) => new Promise<boolean>((resolve) => downloads.set(url, resolve)),
});

// A port cannot cross the context bridge, so the page posts it to its own window.
window.addEventListener('message', (event) => {
  if (event.source === window && event.data === 'connect-api') {
    ipcRenderer.postMessage('connect-api', null, event.ports);
  }
});
