import { Refusal } from '../../common/refusal';

/** A study's data is not at hand, and the right files would mend that. */
export class MissingData extends Refusal {}

/** Nothing at hand holds the data, and no files were offered. */
export class NoDataGiven extends MissingData {}
