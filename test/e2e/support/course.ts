// A tiny course. Its text is model-written and its answers are model-labelled.
import Papa from 'papaparse';

export const BOOK = `# Heat and circuits

## Heat

Heat flows from a warmer body to a colder one. It stops flowing when both have the same temperature.

Metals conduct heat well, because their free electrons carry energy. Wood and plastic conduct it poorly.

A metal spoon feels colder than a wooden one. It draws heat from the hand faster.

## Circuits

A bulb lights only in a closed path with a battery. An open switch breaks that path.

Salt water conducts because it holds ions. Pure water has very few of them.

In a series circuit every bulb carries the same current. If one fails, they all go out.

## Exercises

Name three conductors in your kitchen. Explain how you would test each of them.

Draw a circuit with two bulbs and one switch. Say which bulbs the switch controls.
`;

const QUESTIONS = [
  ['Heat', 'Why does metal feel cold?', 'Metal conducts heat away from the hand.', 'it is metal'],
  ['Heat', 'Why does wood feel warm?', 'Wood conducts heat slowly.', 'it is wood'],
  ['Heat', 'Why does cold water warm up?', 'Heat flows into the water from the room.', 'of the heat'],
  ['Circuits', 'Why does the bulb light?', 'The bulb is in a closed path with the battery.', 'of a path'],
  ['Circuits', 'Why is the bulb off?', 'The path is open at the switch.', 'of the switch'],
  ['Circuits', 'Why does salt water conduct?', 'Salt water holds ions that move.', 'of the salt'],
];
const OPENINGS = ['Because', 'I think', 'It is because', 'We saw that', 'Maybe', 'My answer is that'];

/** 108 answers, 36 with each of the labels, which are given from the most credit to none. */
export function markedTable(labels = ['correct', 'partial', 'incorrect']): string {
  const rows = QUESTIONS.flatMap(([domain, question, reference, half]) =>
    OPENINGS.flatMap((opening) =>
      [reference.toLowerCase(), half, 'it is a secret'].map((text, rank) => ({
        domain,
        question,
        reference,
        answer: `${opening} ${text}`,
        mark: labels[rank],
      })),
    ),
  );
  return Papa.unparse(rows);
}
