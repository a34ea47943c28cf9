/** The German and Spanish answers in test/fixtures/quiz/energy-quiz-9A-9B.csv, sorted. */
export const FOREIGN_ANSWERS = [
  'El metal conduce el calor de la mano más rápido que la madera.',
  'La madera conduce el calor más rápido que el metal.',
  'Meiose',
  'Metall ist einfach kälter.',
  'Metall leitet die Wärme schneller von der Hand weg als Holz.',
  'Porque el metal es mejor conductor y la mano pierde calor más rápido.',
  'Weil Metall ein besserer Wärmeleiter ist, verliert die Hand schneller Wärme.',
];
