// Words from Moodle's language packs, used only where the shape of a file does not tell its columns apart.

import { columnKey } from '../../../tables/header';

/** For each language: the report's `responsex` and `rightanswerx`, and the worksheet's `submissionstatus_`. */
const WORDS: Record<string, { response?: string; rightAnswer?: string; noSubmission?: string[] }> = {
  en: { response: 'Response', rightAnswer: 'Right answer', noSubmission: ['No submission', 'No attempt', 'Reopened'] },
  ar: { response: 'الإجابة', rightAnswer: 'الإجابة الصحيحة' },
  ca: { response: 'Resposta', rightAnswer: 'Resposta correcta' },
  de: { response: 'Antwort', rightAnswer: 'Richtige Antwort', noSubmission: ['Keine Abgabe'] },
  es: { response: 'Respuesta', rightAnswer: 'Respuesta correcta', noSubmission: ['Sin entrega', 'Sin envío'] },
  eu: { noSubmission: ['Ez dago bidalketarik'] },
  fr: { response: 'Réponse', rightAnswer: 'Réponse correcte', noSubmission: ['Pas de travail remis'] },
  gl: { noSubmission: ['Sen entrega'] },
  it: {
    response: 'Risposta data',
    rightAnswer: 'Risposta giusta',
    noSubmission: ['Consegna mancante', 'Nessuna consegna'],
  },
  ja: { response: '解答', rightAnswer: '正解' },
  nl: { response: 'Antwoord', rightAnswer: 'Juist antwoord', noSubmission: ['Geen ingestuurde opdracht'] },
  pl: { response: 'Odpowiedź', rightAnswer: 'Właściwa odpowiedź' },
  pt: { response: 'Resposta', rightAnswer: 'Resposta correta', noSubmission: ['Não submetido'] },
  ru: { response: 'Ответ', rightAnswer: 'Правильный ответ', noSubmission: ['Работа не представлена'] },
  tr: { response: 'Yanıt', rightAnswer: 'Doğru yanıt' },
  vi: { noSubmission: ['Chưa có bài nộp'] },
  zh: { response: '回答', rightAnswer: '标准答案' },
};

/** "No", under "Grade can be changed". */
const NO =
  'No, Nein, Non, Não, Nee, Nie, Ne, Nej, Nei, Ei, Ez, Nem, Nu, Нет, Ні, Не, Όχι, Hayır, Tidak, Không, لا, לא, خیر, 否, いいえ, 아니오, 아니요';

function testOf(words: (string | undefined)[]): (text: string) => boolean {
  const keys = new Set(words.flatMap((word) => (word ? columnKey(word) : [])));
  return (text) => keys.has(columnKey(text));
}

const languages = Object.values(WORDS);
export const saysResponse = testOf(languages.map(({ response }) => response));
export const saysRightAnswer = testOf(languages.map(({ rightAnswer }) => rightAnswer));
export const saysNoSubmission = testOf(languages.flatMap(({ noSubmission }) => noSubmission));
export const saysNo = testOf(NO.split(', '));
