import { app } from 'electron';
import { startDesktop } from './desktop';

// The screens do not need it, and on a virtual or remote display Chromium can retry a broken driver for ever.
app.disableHardwareAcceleration();

// The installed `tracemark` script passes the user's arguments after "--", where Chromium reads no flags.
const end = process.argv.indexOf('--') + 1;
if (end === 0) startDesktop();
else {
  // Awaiting this at the top level would hang.
  void app.whenReady().then(async () => {
    const { runCommand } = await import('./run-command');
    await runCommand([process.execPath, ...process.argv.slice(1, end)], process.argv.slice(end));
  });
}
