// The labels are model-labelled.
import { describe, expect, test } from 'vitest';
import { ruleOn } from '../../src/questions';
import { testCases } from './cases';

describe('biology', () =>
  testCases('term', [
    [
      'Name the type of cell division that makes gametes.',
      'meiosis',
      {
        right:
          'MEIOSIS ¦ by meiosis ¦ I think it\'s meiosis ¦ meiosis? ¦ "meiosis" ¦ meiossis ¦ mieosis ¦ meiosis makes gametes ¦ The type of cell division is meiosis. ¦ meiosis, not mitosis ¦ reduction division ¦ Answer: meiosis',
        wrong:
          "mitosis ¦ mitosys ¦ it isn't meiosis ¦ meiosis/mitosis ¦ mitosis, not meiosis ¦ cell division ¦ idk ¦ ? ¦ fertilisation",
        teacher:
          'Meiose ¦ meitosis ¦ miosis ¦ Reifeteilung ¦ meiosis and mitosis ¦ meiosis II ¦ the opposite of meiosis ¦ meiosis because it halves the chromosomes ¦ 减数分裂 ¦ a cell splits twice to make four different cells',
      },
    ],
    [
      'Which organelle is the site of aerobic respiration?',
      'mitochondria',
      {
        right: 'the mitochondrion ¦ in the mitochondria ¦ mitocondria ¦ mitochondira ¦ mitochondrias ¦ mytochondria',
        wrong: 'nucleus ¦ chloroplast ¦ ribosomes ¦ cell wall',
      },
    ],
    [
      'What process do plants use to make glucose?',
      'photosynthesis',
      {
        right:
          'fotosynthesis ¦ photosinthesis ¦ photo synthesis ¦ photosythesis ¦ They use photosynthesis ¦ Plants use photosynthesis to make glucose ¦ the process of photosynthesis',
        wrong: 'respiration ¦ chemosynthesis ¦ transpiration',
      },
    ],
    [
      'Name the tube that carries air to the lungs.',
      'trachea / windpipe',
      {
        right: 'trachea ¦ the wind pipe ¦ trachea (windpipe) ¦ trachea or windpipe ¦ trakea',
        wrong: 'oesophagus ¦ trachea or oesophagus',
      },
    ],
    ['Name the tube that carries food to the stomach.', 'oesophagus', { right: 'esophagus ¦ oesophogus ¦ gullet' }],
    [
      'What controls what enters a cell?',
      'the cell/plasma membrane',
      {
        right: 'cell membrane ¦ Plasma membrane ¦ cell-membrane ¦ cell membrain ¦ cell surface membrane',
        wrong: 'cell wall ¦ cell',
        teacher: 'membrane',
      },
    ],
    [
      'Name the hormone that raises blood sugar.',
      'glucagon',
      { right: 'glucogon', wrong: 'glycogen ¦ insulin ¦ glucose' },
    ],
    ['Name the enzyme that digests lactose.', 'lactase', { wrong: 'lactose ¦ lipase ¦ maltase', teacher: 'lacktose' }],
    [
      'A solution with more solute than the cell is called what?',
      'hypertonic',
      { right: 'hypertonik', wrong: 'hypotonic ¦ isotonic', teacher: 'hypotonik' },
    ],
    [
      'What are the non-living factors called?',
      'abiotic (factors)',
      { right: 'abiotic ¦ abiotic factors', wrong: 'biotic ¦ biotic factors' },
    ],
    [
      'Which base pairs with adenine in DNA?',
      'thymine',
      { wrong: 'uracil ¦ guanine', teacher: 'thiamine ¦ thyamine ¦ T' },
    ],
    [
      'Which molecule carries the code to the ribosome?',
      'mRNA',
      { right: 'mrna ¦ MRNA ¦ m-RNA ¦ messenger RNA', wrong: 'tRNA ¦ DNA', teacher: 'RNA' },
    ],
    ['Give the genotype of a heterozygous plant.', 'Tt', { right: 'tT ¦ it is Tt', wrong: 'TT ¦ tt ¦ Tt or TT' }],
    ['Which vitamin prevents scurvy?', 'C', { right: 'vitamin C ¦ c', wrong: 'D ¦ vitamin A' }],
    ['What is the response to danger called?', 'fight or flight', { right: 'fight-or-flight', teacher: 'fight' }],
  ]));

describe('chemistry and physics', () =>
  testCases('term', [
    [
      'What is the symbol of sodium?',
      'Na',
      { right: 'Na. ¦ the symbol is Na', wrong: 'NA ¦ N ¦ So ¦ sodium', teacher: 'na ¦ Na+' },
    ],
    ['What is the symbol of carbon?', 'C', { right: 'C', wrong: 'Ca ¦ Co' }],
    [
      'Give the formula of water.',
      'H2O',
      { right: 'H₂O ¦ H 2 O', wrong: 'H2O2 ¦ HO2 ¦ CO2', teacher: 'h2o ¦ H20 ¦ OH2' },
    ],
    ['Give the formula of calcium hydroxide.', 'Ca(OH)2', { right: 'Ca(OH)₂', wrong: 'CaOH ¦ CaO', teacher: 'CaOH2' }],
    ['Give the formula of the sulfate ion.', 'SO4^2-', { right: 'SO₄²⁻ ¦ SO4 2-', wrong: 'SO3^2-' }],
    [
      'Which gas turns limewater milky?',
      'carbon dioxide',
      {
        right: 'Carbon Dioxide gas ¦ carbondioxide ¦ carbon dioxyde ¦ carbon dioxide (CO2) ¦ CO2',
        wrong: 'carbon monoxide ¦ oxygen ¦ sulfur dioxide ¦ O2',
        teacher: 'carbon',
      },
    ],
    ['Name the compound CO2.', 'carbon dioxide', { wrong: 'CO2' }],
    ['Name the hydrocarbon C2H4.', 'ethene', { wrong: 'ethane ¦ ethyne ¦ methene ¦ propene', right: 'ethylene' }],
    [
      'Name the salt.',
      'copper sulphate',
      {
        right: 'copper sulfate ¦ coper sulfate',
        wrong: 'copper sulfite ¦ copper sulphide ¦ zinc sulphate',
        teacher: 'copper(II) sulfate ¦ CuSO4',
      },
    ],
    [
      'Name Fe2O3.',
      'iron(III) oxide',
      { right: 'iron (iii) oxide ¦ iron 3 oxide', wrong: 'iron(II) oxide', teacher: 'iron oxide' },
    ],
    ['Name the metal in table salt, a chloride.', 'sodium', { wrong: 'potassium', teacher: 'sodium chloride' }],
    [
      'Is burning exothermic or endothermic?',
      'exothermic',
      {
        right: 'it is exothermic ¦ exothermik ¦ Burning is exothermic',
        wrong: 'endothermic ¦ not exothermic',
        teacher: 'exo',
      },
    ],
    ['Which is larger, Jupiter or Saturn?', 'Jupiter', { wrong: 'Saturn', teacher: 'Saturn is larger than Jupiter' }],
    [
      'What type of energy does a moving car have?',
      'kinetic energy',
      { right: 'kinetic ¦ It has kinetic energy', wrong: 'potential energy ¦ energy ¦ thermal' },
    ],
    [
      'Name the change from liquid to gas.',
      'evaporation or boiling',
      { right: 'evaporating ¦ boiling ¦ evaperation', wrong: 'condensation ¦ melting', teacher: 'it evaporates' },
    ],
    ['Name a noble gas.', 'helium, neon or argon', { right: 'neon ¦ Argon', teacher: 'xenon' }],
    ['What is the unit of force?', 'newton', { right: 'Newtons ¦ newtons (N) ¦ N', wrong: 'joule' }],
  ]));

describe('history and geography', () =>
  testCases('term', [
    [
      'Which king had six wives?',
      'Henry VIII',
      {
        right: 'henry viii ¦ King Henry VIII ¦ Henry the 8th ¦ Henry the Eighth ¦ Henry 8',
        wrong: 'Henry VII ¦ Henry V ¦ Edward VIII ¦ Henry the seventh',
        teacher: 'Henry',
      },
    ],
    [
      'Who led Britain for most of the Second World War?',
      'Winston Churchill',
      {
        right: 'Churchill ¦ Sir Winston Churchill ¦ W. Churchill ¦ churchil ¦ It was Winston Churchill.',
        wrong: 'Chamberlain ¦ Neville Chamberlain',
        teacher: 'Winston ¦ Randolph Churchill',
      },
    ],
    [
      'Who began the New Deal?',
      'Franklin D. Roosevelt',
      { right: 'Franklin Roosevelt ¦ FDR', wrong: 'Hoover', teacher: 'Roosevelt' },
    ],
    [
      'Who wrote Hamlet?',
      'Shakespeare',
      { right: 'William Shakespeare ¦ shakespear ¦ Shakespeare wrote Hamlet', wrong: 'Marlowe ¦ Charles Dickens' },
    ],
    ['Who was invaded in 1950?', 'South Korea', { wrong: 'North Korea', teacher: 'Korea' }],
    [
      'Which war ended in 1945?',
      'World War II',
      {
        right: 'world war 2 ¦ the Second World War ¦ WW2 ¦ WWII ¦ World War Two',
        wrong: 'World War I ¦ the First World War ¦ WW1',
      },
    ],
    [
      'Which battle was fought in 1066?',
      'The Battle of Hastings',
      { right: 'Hastings ¦ battle of hastings', wrong: 'Battle of Bosworth ¦ Waterloo' },
    ],
    [
      'When was the Bastille stormed?',
      '14 July 1789',
      {
        right: 'July 14th, 1789 ¦ the 14th of July 1789',
        wrong: '4 July 1789 ¦ 14 June 1789',
        teacher: '14/7/1789 ¦ 1789',
      },
    ],
    [
      'What is the capital of Australia?',
      'Canberra',
      {
        right: 'Canbera ¦ The capital of Australia is Canberra ¦ Canberra, Australia',
        wrong: 'Sydney ¦ Melbourne ¦ Sydney or Canberra',
      },
    ],
    ['What is the capital of Colombia?', 'Bogotá', { right: 'bogota', wrong: 'Lima' }],
    ['Which city is the capital of Mexico?', 'Mexico City', { wrong: 'Mexico' }],
    [
      'Vienna is the capital of which country?',
      'Austria',
      { wrong: 'Australia ¦ Germany', teacher: 'Austrian ¦ Österreich' },
    ],
    ['Baghdad is the capital of which country?', 'Iraq', { wrong: 'Iran' }],
    ['Niamey is the capital of which country?', 'Niger', { wrong: 'Nigeria' }],
    [
      'Name the longest river in Africa.',
      '(the River) Nile',
      { right: 'Nile ¦ the Nile river ¦ River Nile', wrong: 'the Congo', teacher: 'Blue Nile' },
    ],
    ['What is the highest mountain?', 'Mount Everest', { right: 'Everest ¦ Mt. Everest', wrong: 'K2 ¦ Mount Fuji' }],
    [
      'Which country landed on the Moon first?',
      'United States of America',
      { right: 'USA ¦ the U.S.A. ¦ United States ¦ the US', wrong: 'Russia ¦ USSR' },
    ],
  ]));

describe('languages', () =>
  testCases('term', [
    [
      'Give the preterite of hablar for "él".',
      'habló',
      { right: 'Habló ¦ habló.', wrong: 'hablé ¦ habla ¦ hablaba', teacher: 'hablo ¦ él habló' },
    ],
    [
      'Translate into French: the dog',
      'le chien',
      { right: 'Le chien', wrong: 'la chien ¦ le chat', teacher: 'chien ¦ le chein ¦ le chiens' },
    ],
    ['How do you say "yes" in French?', 'oui', { right: 'Oui!', wrong: 'yes ¦ non' }],
    ['What is the German word for street?', 'Straße', { right: 'Straße', teacher: 'Strasse ¦ die Straße' }],
    [
      'What is the plural of "mouse"?',
      'mice',
      { right: 'Mice ¦ it is mice ¦ The plural of mouse is mice', wrong: 'mouses ¦ mouse ¦ mices' },
    ],
    ['Give the past tense of "go".', 'went', { wrong: 'goed ¦ gone', teacher: 'has went' }],
    ['Spell the word that you hear.', 'necessary', { wrong: 'neccessary ¦ necesary' }],
    ['What does "manger" mean in English?', 'to eat', { right: 'eat ¦ To eat', wrong: 'to drink' }],
    ['Wie heißt das Ion NO3-?', 'Nitrat', { right: 'nitrat', wrong: 'Nitrit ¦ Sulfat', teacher: 'Nitratt' }],
    ['Name the device in "as brave as a lion".', 'simile', { right: 'a simile ¦ similie', wrong: 'metaphor ¦ smile' }],
  ]));

describe('answers that only look right or wrong', () =>
  testCases('term', [
    ['Who succeeded Henry VIII?', 'Edward VI', { wrong: 'Edward IV', teacher: 'Henry VIII succeeded Edward VI' }],
    ['Who won at Hastings?', 'William the Conqueror', { wrong: 'Harold', teacher: 'William I' }],
    ['Who was the sixth president?', 'John Quincy Adams', { teacher: 'John Adams ¦ Adams' }],
    ['Who led the march?', 'Martin Luther King Jr.', { right: 'Martin Luther King ¦ MLK', teacher: 'Martin Luther' }],
    ['Who led the USSR in 1962?', 'Nikita Khrushchev', { right: 'Kruschev', wrong: 'Brezhnev' }],
    [
      'In which century did the plague come?',
      '14th century',
      { right: 'the fourteenth', wrong: '15th century', teacher: '1300s' },
    ],
    [
      'What is the charge on an electron?',
      'negative',
      { right: '-ve', wrong: 'positive', teacher: '-1 ¦ negatively charged' },
    ],
    ['Is it saturated or unsaturated?', 'unsaturated', { wrong: 'saturated', teacher: 'not saturated' }],
    ['What colour does litmus turn in acid?', 'red', { right: 'It turns red', wrong: 'blue', teacher: 'red to blue' }],
    ['What do we call a salt that dissolves?', 'soluble', { wrong: 'insoluble', teacher: 'in soluble' }],
    ['What does chlorophyll absorb?', 'light', { wrong: 'water', teacher: 'sunlight' }],
    ['What is the splitting of a nucleus called?', 'fission', { right: 'fision', wrong: 'fusion', teacher: 'fussion' }],
    ['Which organelle digests waste?', 'lysosome', { right: 'lisosome ¦ lysosomes', teacher: 'liposome' }],
    ['Name the positive electrode.', 'anode', { right: 'annode', wrong: 'cathode ¦ anion' }],
    ['Write the strand that pairs with ATGCC.', 'TACGG', { right: 'T A C G G', wrong: 'TAGCG' }],
    ['What is the unit of time?', 'second', { right: 'seconds', wrong: 'metre' }],
    ['She ___ to school.', 'goes', { right: 'She goes to school.', teacher: 'go ¦ is goes' }],
    ['Complete: Nous ___ (finir) nos devoirs.', 'finissons', { right: 'nous finissons', wrong: 'finissez ¦ finisons' }],
    ['Add the apostrophe: the dogs bone', "dog's", { right: 'dog’s', teacher: "dogs ¦ dogs'" }],
  ]));

describe('computing', () =>
  testCases('term', [
    ['Which HTML tag makes a link?', '<a>', { right: 'the <a> tag', wrong: '<p>' }],
    ['Convert 255 to hex.', 'FF', { right: 'ff ¦ 0xFF', wrong: 'EF' }],
    [
      'What does CPU stand for?',
      'central processing unit',
      { right: 'Central Proccessing Unit', wrong: 'CPU ¦ computer processing unit' },
    ],
    [
      'Which memory is volatile?',
      'RAM',
      { right: 'ram ¦ R.A.M. ¦ random access memory', wrong: 'ROM ¦ read only memory' },
    ],
    ['Which operator tests equality in Python?', '==', { right: '==', wrong: '= ¦ != ¦ ===' }],
    [
      'Which Python function gives the length of a list?',
      'len()',
      { right: 'len ¦ len()', wrong: 'length() ¦ size()', teacher: 'LEN() ¦ len(x)' },
    ],
    ['Which language did Stroustrup design?', 'C++', { right: 'c++', wrong: 'C# ¦ Java ¦ C' }],
    ['Which protocol encrypts web pages?', 'HTTPS', { right: 'https', wrong: 'HTTP ¦ FTP' }],
    ['Which gate inverts its input?', 'NOT', { right: 'not ¦ a NOT gate', wrong: 'AND ¦ NOR ¦ OR gate' }],
    ['Which gate is true if either input is?', 'OR', { right: 'or ¦ OR gate', wrong: 'XOR ¦ NOR ¦ AND' }],
    ['Which data structure is last in, first out?', 'a stack', { right: 'Stacks ¦ stack', wrong: 'queue ¦ stick' }],
  ]));

test('a slip earns nothing where slips are not allowed', () => {
  const question = { text: 'Name the process.', references: ['photosynthesis'] };
  const rulings = ruleOn({ ...question, kind: { name: 'term', allowSlips: false } }, [
    'photosinthesis',
    'Photosynthesis',
  ]);
  expect(rulings?.map(({ share }) => share)).toEqual([0, 1]);
});

describe('other spellings, signs and parts of a term', () =>
  testCases('term', [
    [
      'What is the term for low blood sugar?',
      'hypoglycaemia',
      { right: 'hypoglycemia', wrong: 'hyperglycaemia ¦ hyperglycemia' },
    ],
    ['What is the term for shortness of breath?', 'dyspnea', { right: 'dyspnoea', wrong: 'apnoea' }],
    ['Which disease is a reaction to gluten?', 'coeliac disease', { right: 'celiac disease', wrong: 'colic' }],
    ['Who writes verse?', 'poet', { wrong: 'pet' }],
    ['Name the salt CuSO4.', 'copper sulfate', { right: 'copper sulphate', wrong: 'copper sulphite' }],
    ['What is the bending of light called?', 'refraction', { wrong: 'reflection', teacher: 'it refracts' }],
    ['What is a cut-off meander called?', 'ox-bow lake', { right: 'oxbow lake', teacher: 'oxbow' }],
    ['Which note is raised in G major?', 'F#', { right: 'F sharp ¦ F♯ ¦ f#', wrong: 'F ¦ C# ¦ F flat' }],
    ['Which sharp is in the key signature of G major?', 'F#', { right: 'F sharp', wrong: 'C#', teacher: 'F' }],
    ['Translate into French: I am thirteen', "J'ai treize ans", { teacher: "j'ai 13 ans" }],
    ['Which note is lowered in F major?', 'B flat', { right: 'Bb ¦ B♭', wrong: 'E flat ¦ B#' }],
    [
      'Give the nous form of finir in the present tense.',
      'nous finissons',
      { wrong: 'nous finissions', teacher: 'finissons' },
    ],
    ['Convert 45 to 8-bit binary.', '00101101', { right: '00101101', wrong: '00101110', teacher: '101101' }],
  ]));
