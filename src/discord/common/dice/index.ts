import type { Feature } from '../../mount.ts';
import { rollFeatures } from './roll.ts';
import { savedRollFeatures } from './saved.ts';

export const diceFeatures: Feature[] = [...rollFeatures, ...savedRollFeatures];
