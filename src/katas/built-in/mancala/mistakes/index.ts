import { CAPTURING } from './capturing';
import { ENDING } from './ending';
import { ERROR_ORDER, REFUSING } from './refusing';
import { RESETTING } from './resetting';
import { SOWING } from './sowing';
import { TURNS } from './turns';

/** Those that show without the errors' names, and so apply to Kalaha too. */
export const MISTAKES_OF_PLAY = [...SOWING, ...TURNS, ...CAPTURING, ...ENDING, ...REFUSING];

export const MISTAKES = [...MISTAKES_OF_PLAY, ...ERROR_ORDER, ...RESETTING];
