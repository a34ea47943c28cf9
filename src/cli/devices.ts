import { Command } from 'commander';

async function printDevices({ json }: { json?: boolean }): Promise<void> {
  const { listDevices } = await import('../engine/devices');
  const devices = await listDevices();
  const lines = devices.map(({ name, available, detail, gigaflops }) => {
    const speed = gigaflops === undefined ? '' : `; ${Number(gigaflops.toPrecision(2))} GFLOP/s`;
    return `${name.padEnd(6)}${(available ? 'works' : 'unavailable').padEnd(13)}${detail}${speed}`;
  });
  console.log(json ? JSON.stringify(devices) : lines.join('\n'));
}

export const devicesCommand = new Command('devices')
  .description('say which devices work here and how fast, and what the others lack')
  .option('--json', 'print the list as JSON')
  .action(printDevices);
