import type { Feature } from '../../mount.ts';

export const fileFeatures: Feature[] = [];
