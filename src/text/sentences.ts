const segmenter = new Intl.Segmenter('en', { granularity: 'sentence' });

const STRETCH = 2000;

/** Abbreviations that lead into a name, a number or an example, and so never end a sentence. */
const LEADS_ON =
  /(?:^|[\s([“"'‘])(?:Mrs?|Ms|Dr|Prof|St|Mt|Rev|Gen|Capt|Sgt|[Vv]s|[Cc]f|viz|[Ee]\. ?g|[Ii]\. ?e|[Aa]pprox|[Ff]igs?|[Ee]qn?s?)\.\s*$/;
/** These are also words, or can end a sentence, so they lead on only into a number or a bracket. */
const LEADS_TO_NUMBER =
  /\b(?:nos?|vol|ch|chap|sec|sect|pp?|ca?|ex|ref|tab|al|etc|inc|ltd|jan|feb|aug|sept?|oct|nov|dec)\.\s*$/i;
/** "J. J. Thomson" and "the U.S. Army", but also "bulb A. Then": the word after decides. */
const INITIAL = /(?:^|[\s(.])\p{Lu}\.\s*$/u;
const SENTENCE_OPENER =
  /^(?:A|An|The|Th(?:is|at|ese|ose|ere|ey|en|us|erefore)|It|Its|I|We|You|He|She|If|In|On|At|As|To|For|By|With|So|But|And|Or|Because|Since|When|While|What|Which|Why|How|However|Also|Both|Each|All|No|Not|Now|One|Some)\b(?!\.)/;
const LIST_NUMBER = /^\s*\(?(?:\d{1,2}|[a-z]|[ivx]+)\.\s*$/;
/** The segmenter takes a full stop before a small letter for an abbreviation's, but students often skip capitals. */
const BEFORE_SMALL_LETTER = /(?<=[\p{L}\p{N})]\.\s+)(?=\p{Ll})/u;
const SHORTENED =
  /(?:\p{L}\.\p{L}|\b(?:al|etc|inc|ltd|co|jr|sr|lbs?|oz|ft|in|min|max|sec|hrs?|sq|cu|resp|esp|incl|spp?|\p{L}))\.\s*$/iu;

/** The sentences of a text, trimmed. A line break ends one too. Only white space is lost. */
export function splitSentences(text: string): string[] {
  const sentences: string[] = [];
  let open = '';
  for (const segment of segmentsOf(text)) {
    for (const piece of segment.split(BEFORE_SMALL_LETTER)) {
      if (open !== '' && !continues(open, piece)) {
        sentences.push(open);
        open = '';
      }
      open += piece;
    }
  }
  return [...sentences, open].map((sentence) => sentence.trim()).filter(Boolean);
}

/** The segmenter takes time in proportion to the whole text for each segment, so it is given a stretch at a time. */
function* segmentsOf(text: string): Generator<string> {
  let unfinished = '';
  for (let start = 0; start < text.length; start += STRETCH) {
    const stretch = unfinished + text.slice(start, start + STRETCH);
    const segments = Array.from(segmenter.segment(stretch), ({ segment }) => segment);
    // Where the last one starts may depend on what follows.
    unfinished = segments.splice(-2).join('');
    yield* segments;
  }
  for (const { segment } of segmenter.segment(unfinished)) yield segment;
}

function continues(before: string, after: string): boolean {
  const end = before.slice(-24);
  if (/[\n\r]\s*$/.test(end)) return false;
  if (LEADS_ON.test(end) || LIST_NUMBER.test(before)) return true;
  if (/^\p{Ll}/u.test(after)) return SHORTENED.test(end) || /[?!][”"')]+\s*$/.test(end);
  if (INITIAL.test(end)) return !SENTENCE_OPENER.test(after) && !namesSomething(before, after);
  return LEADS_TO_NUMBER.test(end) && /^[\d([]/.test(after);
}

/** In "… lights bulb A. Bulb B is off", the letter is a label: its noun comes again, or the letter is a unit. */
function namesSomething(before: string, after: string): boolean {
  const noun = /(\S+) \p{Lu}\.\s*$/u.exec(before.slice(-40))?.[1] ?? '';
  return (
    /\d$/.test(noun) ||
    /^\p{L}+ \p{Lu}(?![\p{L}.])/u.test(after) ||
    after.toLowerCase().startsWith(`${noun.toLowerCase()} `)
  );
}
