/** An entry of a Select. */
export interface Choice<Value> {
  value: Value;
  label: string;
  disabled?: boolean;
}

export const choicesOf = <Id>(things: readonly { id: Id; name: string }[]): Choice<Id>[] =>
  things.map(({ id, name }) => ({ value: id, label: name }));
