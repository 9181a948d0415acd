import { toText } from '#natives';
import { DEFAULT_SETTINGS } from '../../core/settings.ts';

/** As text, which stays in flash. */
export const FIRST_SETTINGS: string = toText(DEFAULT_SETTINGS);
