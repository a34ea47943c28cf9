// What a question's own words say about the answer that it wants. The cues are English, with a few from other languages.

const anyOf = (...patterns: string[]): RegExp =>
  new RegExp(String.raw`(?<![\p{L}\d])(?:${patterns.join('|')})(?![\p{L}\d])`, 'iu');

const tests =
  (pattern: RegExp) =>
  (text: string): boolean =>
    pattern.test(text);

/** "Describe" is an order at the start of a clause, and not in "Which word is used to describe…". */
const CLAUSE_START = String.raw`(?<=(?:^|[.?!:;,)\n]|\band|\bthen|\bbriefly|\bplease|\byou)\s{0,3})`;

export const asksForExplanation = tests(
  anyOf(
    `${CLAUSE_START}(?:why|explain|describe|justify|discuss|compare|contrast|outline|summari[sz]e|define|prove|analy[sz]e)`,
    '(?:state|say|suggest|tell|show) (?:why|how)|how (?:do|did|can|could|would) you (?:know|tell)',
    String.raw`give (?:a |one |two |three |your |the )?reasons?|in your own words|what evidence|supports? your`,
    String.raw`warum|erkläre\p{L}*|begründe\p{L}*|beschreibe\p{L}*|pourquoi|explique[zr]?|décri\p{L}+|por qué|explica`,
  ),
);

/** Such a question takes a phrase that can be put in many ways, however short its reference is. */
export const asksForPhrase = tests(
  anyOf(
    'why|how (?:do|does|did|can|could|would|will|is|are|was|were|might|should|has|have)(?! you (?:say|spell|write))',
    String.raw`what (?:\w+ )?happen(?:s|ed)?|what (?:do|does|did|will|would|should|could|can) [^.?]{1,60} (?:do|tell|show|indicate)`,
    'what (?:is|was) meant|(?:what|state|give|name)[^.?]{0,25} (?:differences?|similarit(?:y|ies)|(?:dis)?advantages?)',
    '(?:the|an?|one|main) (?:role|purpose|function|job|effect|reason|benefit|drawback|significance|importance) (?:of|for)',
    'suggest|predict|what conclusion|under what|relationship between|how (?:many|much)|ways? (?:to|of)',
  ),
);

export const asksForName = tests(
  anyOf(
    'name[ds]?|called|call|known as|term|word|stands? for|symbol|formula|who|whom|whose|which|identify|capital|translate|_{2,}',
  ),
);

/** Other answers than the references may be right. */
export const asksForExample = tests(
  anyOf(
    '(?:name|give|state|list|identify|write down|mention) (?:an?|one|any|two|three|four|five|[1-5]|some|another)(?! (?:word|term|name))',
    'examples? of|synonym|antonym|opposite of|another word',
  ),
);

export const asksToPick = tests(
  anyOf(
    String.raw`which(?: \w+){0,2} of (?:the following|these|the (?:statements|options|sentences))`,
    'which (?:statement|sentence|option|answer|description|explanation|definition|row|one|best)s?',
    'choose|select|tick|pick|circle|best (?:describes|explains|defines|completes)',
  ),
);

export const asksWhich = tests(anyOf('which|welche[rsnm]?|quel(?:le)?s?|cuál(?:es)?'));

export const asksToTickAll = tests(
  anyOf(
    `all that apply|${CLAUSE_START}(?:choose|select|tick|check|pick|circle|mark) (?:all|every|each|both|(?:the )?(?:two|three|four|[2-4]))`,
    '(?:choose|select|tick) one or more|more than one (?:answer|option|may|can)',
  ),
);

export const asksForSeveral = (text: string): boolean =>
  asksToTickAll(text) || SEVERAL.test(text) || asksForOrder(text);

const SEVERAL = anyOf(
  '(?:which|what|name|list|give|state|identify|who)(?: are| were)?(?: all)?(?: the)? (?:two|three|four|five|six|seven|[2-7]|both|all)',
  String.raw`(?:which|what)(?: of)?(?: \w+){0,3} (?:are|were)|list|(?:name|identify|state) the \w+[^\Wsui]s`,
);

export const asksForOrder = tests(
  anyOf(
    String.raw`(?<!any |no particular )order(?! to| does not| doesn't)|sequence|arrange|rearrange|rank|sort|chronological(?:ly)?|respectively`,
    String.raw`(?:\w+est|first|most|least|start|top|left|inside|outside) to (?:the )?(?:\w+est|last|most|least|finish|end|bottom|right|inside|outside)`,
    '(?:starting|beginning) (?:with|from|at)|ascending|descending|match|reihenfolge|ordre|orden',
    '_{2,}[^_]+_{2,}',
  ),
);

export const asksForPerson = tests(
  anyOf(
    'who|whom|whose|wer|qui|quién',
    String.raw`(?:which|what|name(?: of)?)(?: \p{L}+){0,4} (?:person|man|woman|king|queen|monarch|emperor|president|minister|leader|ruler|dictator|general|author|writer|poet|playwright|novelist|painter|composer|inventor|explorer|founder|philosopher|astronaut|astronomer|wife|husband|\p{L}{3,}(?:ist|ician))`,
  ),
);

export const asksForSymbol = tests(anyOf('symbols?|formulae?|units?|element|chemical'));

export const isAboutGenes = tests(
  anyOf(String.raw`genotypes?|alleles?|\w+zygous|recessive|dominant|offspring|carrier`),
);

/** A lone letter is then a name, and not an option's label. */
export const asksForLetter = (text: string): boolean =>
  asksForSymbol(text) || isAboutGenes(text) || LETTER_NAMES.test(text);

const LETTER_NAMES = anyOf('vitamin|blood (?:group|type)|note|key|language|hex|hexadecimal|grade|base');

/** One of a thing's names will do, and another will not. */
export const asksForCertainName = tests(
  anyOf(
    '(?:chemical|scientific|technical|medical|proper|correct|systematic|iupac|common|other|another|full|modern|old|former) (?:name|term|word)',
    'symbols?|formulae?|known as|also called',
  ),
);

/** The short form, or the long one, is the very thing asked for. */
export const asksAboutAbbreviation = tests(
  anyOf(String.raw`stands? for|in full|full (?:name|form)|abbreviat\w+|acronym|short for|initials`),
);

export const isAboutCode = tests(
  anyOf(String.raw`python|java|javascript|c\+\+|c#|keyword|method|variable|identifier|command|operator`),
);

const LANGUAGE =
  '(?:french|spanish|german|italian|latin|portuguese|dutch|welsh|irish|polish|russian|greek|turkish|arabic|chinese|mandarin|japanese|swedish)';

/** An ending or a single letter is the very thing asked for. */
export const asksForWordForm = tests(
  anyOf(
    String.raw`spell\w*|spelt|plural|singular|(?<!which |what |name the )tense|participle|conjug(?!ate (?:acid|base))\p{L}+|konjug\p{L}+|(?:correct|right) form|form of the (?:verb|noun|adjective)`,
    'feminine|masculine|comparative|superlative|preterite|imperfect|subjunctive|infinitive|dative|accusative|genitive|homophone',
    '(?:in)?definite article|a or an|apostrophe|punctuate|contraction (?:of|for)|possessive',
  ),
);

export const asksForTranslation = tests(
  anyOf(
    String.raw`translat(?:e|ion of)|how (?:do|would) you say|tradu\p{L}+|übersetze\p{L}*`,
    String.raw`(?:in|into|to) (?:${LANGUAGE}|english)(?! \p{L})|(?:in|into) ${LANGUAGE} (?:for|is|the|what|how)`,
    `${LANGUAGE} (?:word|verb|noun|adjective|phrase|for)`,
  ),
);
