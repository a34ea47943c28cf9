/** From the best to the worst. `accents`, `capitals` and `near` are for the teacher. `recased` is another symbol. */
export const LIKENESSES = ['same', 'slip', 'accents', 'capitals', 'near', 'recased', 'other'] as const;
export type Likeness = (typeof LIKENESSES)[number];
