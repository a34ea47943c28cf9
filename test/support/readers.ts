/** Each is loaded when it is first used. */
export const readers = {
  log: async (path: string) => (await import('../../src/tracing/import/import-log')).importLog([path]),
  marked: async (path: string) =>
    (await import('../../src/answers/marked/read-marked-answers')).readMarkedAnswers([path]),
  class: async (path: string) => (await import('../../src/answers/read-submissions')).readSubmissions([path]),
  book: async (path: string) => (await import('../../src/grading/textbook/read-textbook')).readTextbook(path),
  study: async (path: string) =>
    (await import('../../src/features/studies/archive')).readStudyFile(path, `${path}.unpacked`),
};
