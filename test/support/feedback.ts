import { extractText } from 'unpdf';
import { expectedIn, resultsOf } from '../../src/classroom/export/results';
import type { MarkBook } from '../../src/classroom/export/types';
import { htmlSheets } from '../../src/classroom/feedback/html-sheets';
import { sheetsOf } from '../../src/classroom/feedback/sheet';

/** With no textbook, and nothing known of the classmates' writing. */
export function sheetsIn(book: MarkBook, references = false) {
  const source = { book, writing: { questions: [], records: [] }, paragraphs: [] };
  return sheetsOf(source, expectedIn(book, resultsOf(book)), { references, released: [] }).sheets;
}

export const feedbackSheets = (book: MarkBook, references = false) =>
  htmlSheets(book.assignment.name, sheetsIn(book, references));

/** Each page's text. The reader takes over its buffer, so it gets a copy. */
export const pagesOf = async (pdf: Uint8Array) => (await extractText(new Uint8Array(pdf))).text;

export const textOfPdf = async (pdf: Uint8Array) => (await pagesOf(pdf)).join(' ').replace(/\s+/g, ' ');

export const NAMES_IN_MANY_SCRIPTS = [
  'Nguyễn Thị Ánh Tuyết',
  'Łucja Żółć-O’Brien',
  'Αλέξανδρος Παπαδόπουλος',
  'Дарья Щёголева',
  'ليلى عبد السلام',
  'נועה כהן',
  '陳詠詩',
  '髙橋さくら',
  '김민준',
  'प्रिया त्रिपाठी',
  'অনন্যা চৌধুরী',
  'ਗੁਰਪ੍ਰੀਤ ਸਿੰਘ',
  'ધ્રુવ પટેલ',
  'ଶ୍ରୀୟା ଦାସ',
  'கௌசல்யா முருகன்',
  'శ్రీనివాస్ రెడ్డి',
  'ಲಕ್ಷ್ಮಿ ರಾವ್',
  'ശ്രീലക്ഷ്മി മേനോൻ',
  'නිමල් පෙරේරා',
  'สมศักดิ์ น้ำผึ้ง',
  'សុខា ស្រី',
  'မြတ်သူ',
  'ሰላም ተስፋዬ',
  'Արամ Պետրոսյան',
];
