import type { Feature } from '../../mount.ts';

export const toolFeatures: Feature[] = [];
