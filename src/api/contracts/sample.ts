import { oc, type } from '@orpc/contract';

export const sampleContract = {
  sampleClass: {
    /** Stores the sample class with its assignments and textbook, unless it is there already. */
    open: oc.output(type<{ classId: string }>()),
  },
};
