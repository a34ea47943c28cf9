/** What files say of a student. Each is empty when no file has given it. */
export interface Identity {
  name: string;
  login: string;
  email: string;
  /** The school's own number. */
  number: string;
  canvasId: string;
}
