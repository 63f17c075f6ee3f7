import { addGear, describeCharacter, dropGear, giveGear } from '../campaign/gear.ts';
import { importPages, removeEntry, writeEntry } from '../campaign/prep.ts';
import { say } from '../campaign/voices.ts';
import { whisper } from '../campaign/whispers.ts';
import { giveCharacter, retireCharacter, switchCharacter, takePregen } from '../core/joining.ts';
import type { Permit } from '../core/locks.ts';
import { cancelHoldups } from '../core/prompts.ts';
import { endSession } from '../core/sessions.ts';
import { rollDice } from '../dice/rolling.ts';
import { importSheet } from '../files/sheet-import.ts';
import { deleteCharacters } from './deleting.ts';
import { closeTable, handOver } from './hosting.ts';
import { kick, readmit } from './kicking.ts';
import { changeSchedule } from './routines.ts';
import { changeSetting, playByPost } from './settings.ts';

/** The shared rules that keep a table going whatever is played at it. Some of them ask for a `Tool` in part. */
export const HOUSEKEEPING: Permit[] = [
  takePregen,
  switchCharacter,
  retireCharacter,
  giveCharacter,
  importSheet,
  deleteCharacters,
  kick,
  readmit,
  closeTable,
  handOver,
  changeSetting,
  playByPost,
  changeSchedule,
  endSession,
  cancelHoldups,
  rollDice,
  writeEntry,
  removeEntry,
  importPages,
  say,
  whisper,
  addGear,
  giveGear,
  dropGear,
  describeCharacter,
].map((rule) => ({ rule }));
