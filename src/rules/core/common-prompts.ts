import { timeAsked } from './clock.ts';
import type { PromptKind } from './prompts.ts';
import { importApproval } from './sheet-import.ts';

/** The prompts of the shared tools. Every game lists them with its own. */
export const COMMON_PROMPTS: PromptKind[] = [timeAsked, importApproval];
