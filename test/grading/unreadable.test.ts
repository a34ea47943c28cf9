import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readMarkedAnswers } from '../../src/answers/marked/read-marked-answers';
import { groupBy } from '../../src/common/group-by';
import { unreadableAmong } from '../../src/grading/unreadable';
import { dataPath, hasData } from '../support/requirements';

const question = {
  id: '',
  text: 'Why does a metal spoon feel colder than a wooden spoon?',
  references: ['Metal conducts heat away from the hand faster than wood does.'],
};

async function heldAmong(texts: string[], languages = ['en']) {
  const unreadable = await unreadableAmong(texts, question, languages);
  return texts.filter((_, place) => unreadable[place]);
}

const ENGLISH = [
  'Metal is a conductor.',
  'becos metel condukt the heet of hand more quik then wud',
  'metal take hot from hand more fast, wood no',
  'José said that the metal takes the heat',
  'metal',
  '12 m/s',
  'x^2 + x - 6',
  'B',
  'ΔT',
  '5 Ω',
  'F = ma',
  'becuz its a insulater',
  'idk',
  '',
];

const OTHERS = [
  'Metall leitet die Wärme schneller von der Hand weg als Holz.',
  'Metall ist einfach kälter.',
  'Holz isoliert',
  'Wärmeleitung',
  'Kohlendioxid',
  'La madera conduce el calor más rápido que el metal.',
  'conduce mejor',
  'oxígeno',
  'bon conducteur',
  'ısı iletir',
  'теплопроводность',
  '热',
  'المعدن يوصل الحرارة',
  'លោហៈចម្លងកំដៅ',
  'kwa sababu chuma hupitisha joto haraka',
  'se evapora',
  'Metal conducts heat. Holz nicht.',
  'Metal is a conductor, weil es Wärme leitet',
  'no lo sé',
  'I do not know how to say this in English. Metall leitet die Wärme schneller als Holz.',
];

test('a mixed class has just its other languages held back, however short', async () => {
  expect(await heldAmong([...ENGLISH, ...OTHERS])).toEqual(OTHERS);
});

test.each(OTHERS)('"%s" is held back as the only one of its kind', async (text) => {
  expect(await heldAmong([...ENGLISH, text])).toEqual([text]);
});

const DIVISION = { id: '', text: 'Name the type of cell division that makes gametes.', references: ['meiosis'] };
const SHORT_ENGLISH =
  `fertilisation, mitochondria, potassium, isosceles, parallel, false, twelve, Jupiter, Einstein, no idea,
  meiosys, miosis, fotosynthesis, condensashun, oxigen, frictoin, parliment, energy, enrgy, dont know, can't remember,
  12 metres per second, 5 joules, 4 mmol/L, sin x + cos x, sqrt(2), NaCl, NADPH, C6H12O6, 2πr`.split(/,\s+/);
const SHORT_OTHERS =
  `Meiose, MEIOSE, die Meiose, Zellteilung, Photosynthese, Energie, Wasser, Leiter, falsch, keine Ahnung,
  12 Meter pro Sekunde, oxigeno, nucleo, agua, calor, doce, falso, no se, es la meiosis, zuurstof`.split(/,\s+/);

test.each([[[]], [[OTHERS[0]]]])(
  'a word or two is told by the dictionary, misspelt or not, beside %j',
  async (beside) => {
    const texts = [...SHORT_ENGLISH, ...SHORT_OTHERS, ...beside];
    const unreadable = await unreadableAmong(texts, DIVISION, ['en']);
    expect(texts.filter((_, place) => unreadable[place])).toEqual([...SHORT_OTHERS, ...beside]);
  },
);

test('a language that the grader knows is read', async () => {
  expect(await heldAmong([OTHERS[0], OTHERS[5]], ['en', 'de'])).toEqual([OTHERS[5]]);
});

test.runIf(hasData())(
  'under 1 in 500 of the English answers of SciEntsBank, Beetle and Mohler is held back',
  async () => {
    const splits = ['scientsbank', 'beetle'].flatMap((corpus) =>
      readdirSync(dataPath('grading', corpus)).flatMap((name) =>
        name.endsWith('.gz') ? dataPath('grading', corpus, name) : [],
      ),
    );
    const { answers } = await readMarkedAnswers([...splits, dataPath('grading', 'mohler.csv.gz')]);
    let held = 0;
    for (const group of groupBy(answers, ({ question }) => question.id).values()) {
      const texts = group.map(({ text }) => text);
      held += (await unreadableAmong(texts, group[0].question, ['en'])).filter(Boolean).length;
    }
    expect(held / answers.length).toBeLessThan(1 / 500);
  },
);
