import type { Feature } from '../../mount.ts';

export const diceFeatures: Feature[] = [];
