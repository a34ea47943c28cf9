import { Menu, type MenuItemConstructorOptions, shell } from 'electron';
import { showLicences } from './licences';
import { PAGE_ORIGIN } from './pages';

export function buildMenu(workspaceFolder: string): Menu {
  const onMac = process.platform === 'darwin';
  const template: MenuItemConstructorOptions[] = [
    {
      label: '&File',
      submenu: [
        { label: 'Show Workspace Folder', click: () => void shell.openPath(workspaceFolder) },
        { type: 'separator' },
        { role: onMac ? 'close' : 'quit' },
      ],
    },
    { role: 'editMenu' },
    {
      label: '&View',
      submenu: [
        { role: 'reload' },
        { type: 'separator' },
        { role: 'resetZoom' },
        { role: 'zoomIn' },
        { role: 'zoomOut' },
        { type: 'separator' },
        { role: 'togglefullscreen' },
      ],
    },
    { role: 'windowMenu' },
    {
      role: 'help',
      submenu: [
        { label: 'Third-party Licences', click: () => showLicences(PAGE_ORIGIN) },
        ...(onMac ? [] : [{ role: 'about' } as const]),
      ],
    },
  ];
  return Menu.buildFromTemplate(onMac ? [{ role: 'appMenu' }, ...template] : template);
}
