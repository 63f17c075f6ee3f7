import type { Button } from '../card.ts';
import { attemptForm } from './attempt.ts';
import { castCommand } from './cast.ts';
import { rechargeMenu } from './recharge.ts';

/** A player's usual actions. With no mage named, each acts as whoever presses it. */
export const steps = (mage?: string): Button[] => [
  castCommand.button('Cast', { mage }, { emoji: '✨', tone: 'primary' }),
  attemptForm.button('Attempt', { mage }, { emoji: '🎲' }),
  rechargeMenu.button('Recharge', { mage }, { emoji: '🔋' }),
];
