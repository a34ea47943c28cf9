// What students write around an answer, or in place of one.
import { setOf } from '../../text/spellings';

/** Words that frame an answer and add nothing to it. */
export const FRAME = setOf(`
  it its this that they these he she is are was were be called named known as by in at on to through via with
  process answer name term word we call you use using has have had goes turns becomes will`);

const LEAD_IN =
  /^(?:(?:i (?:think|believe|guess|would say|choose|chose|pick)(?: that)?|(?:(?:the|my) )?(?:(?:correct|right|final) )?answers?(?: is| are| would be)?|ans|it(?: i|')?s(?: called)?|it (?:was|would be|must be)|they(?: a|')re(?: called)?|maybe|probably|definitely|um|c'est|(?:es|das) ist|es)[ :,=-]+)+(?=\S)/i;
const TAIL =
  /(?<=\S)[ ,(]+(?:i (?:think|believe|guess)|maybe|probably|is (?:correct|right|the (?:correct |right )?answer))\)?$/i;

/** "I think it's B" as "B". The text is tidy. */
export const withoutLeadIn = (text: string): string => text.replace(LEAD_IN, '').replace(TAIL, '');

export const isNoAnswer = (text: string): boolean =>
  /^(?:idk|dunno|no idea|no clue|not sure|pass|n\/a|i? ?(?:do not|don'?t) know|i (?:forgot|forget)|[?.\-_ ])[?.!\-_ ]*$/i.test(
    text,
  );
