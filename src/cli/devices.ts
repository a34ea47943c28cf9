import { Command } from 'commander';

async function printDevices({ json }: { json?: boolean }): Promise<void> {
  const { listDevices } = await import('../engine/devices');
  const devices = await listDevices();
  const lines = devices.map(
    ({ name, available, detail }) => `${name.padEnd(6)}${(available ? 'works' : 'unavailable').padEnd(13)}${detail}`,
  );
  console.log(json ? JSON.stringify(devices) : lines.join('\n'));
}

export const devicesCommand = new Command('devices')
  .description('say which devices work here, and why the others do not')
  .option('--json', 'print the list as JSON')
  .action(printDevices);
