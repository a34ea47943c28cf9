import { app, type IpcMainInvokeEvent } from 'electron';
import { PAGE_ORIGIN } from './pages';

const USES_LETTER = ['US', 'CA', 'MX', 'PH'];

/** Gives the page its own printout. It then saves that like any other file, through a dialog. */
export async function pageAsPdf({ sender, senderFrame }: IpcMainInvokeEvent): Promise<Uint8Array> {
  if (senderFrame?.origin !== PAGE_ORIGIN) throw new Error('Only Tracemark’s own page can be printed.');
  const pageSize = USES_LETTER.includes(app.getLocaleCountryCode()) ? 'Letter' : 'A4';
  return sender.printToPDF({ pageSize });
}
