import type { Feature } from '../../mount.ts';
import { sheetFileFeatures } from './sheets.ts';

export const fileFeatures: Feature[] = [...sheetFileFeatures];
