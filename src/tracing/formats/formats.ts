import { anyTable } from './any-table';
import { assistments2009 } from './assistments-2009';
import { assistments2012 } from './assistments-2012';
import { assistments2015 } from './assistments-2015';
import { assistments2017 } from './assistments-2017';
import { converted } from './converted';
import { datashopSteps } from './datashop-steps';
import { datashopTransactions } from './datashop-transactions';
import { ednet } from './ednet';
import type { LogFormat } from './format';
import { gervet } from './gervet';
import { ghosh } from './ghosh';
import { pybkt } from './pybkt';
import { pykt } from './pykt';

/** The first that recognises a file reads it, so the more particular come first. */
export const formats: LogFormat[] = [
  ghosh,
  gervet,
  pykt,
  ednet,
  datashopTransactions,
  datashopSteps,
  assistments2012,
  assistments2009,
  assistments2015,
  assistments2017,
  pybkt,
  converted,
  anyTable,
];
