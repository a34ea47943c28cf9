import { Menu, type MenuItemConstructorOptions, shell } from 'electron';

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
  ];
  return Menu.buildFromTemplate(
    onMac ? [{ role: 'appMenu' }, ...template] : [...template, { role: 'help', submenu: [{ role: 'about' }] }],
  );
}
