import { readMyPartControl } from '../cards/event-cards.ts';
import { promptFeatures } from '../cards/prompts.ts';
import type { Feature, Mounted } from '../routing/mount.ts';
import { adventureFeatures } from './adventure/index.ts';
import { libraryFeatures } from './adventure/library.ts';
import { binderFileFeatures } from './campaign/binder-files.ts';
import { gearFeatures } from './campaign/gear.ts';
import { journalFeatures } from './campaign/journal.ts';
import { oracleFeatures } from './campaign/oracle.ts';
import { postFeatures } from './campaign/posts.ts';
import { prepFeatures } from './campaign/prep.ts';
import { previouslyFeatures } from './campaign/previously.ts';
import { revealFeatures } from './campaign/reveal.ts';
import { sayFeatures } from './campaign/say.ts';
import { whisperFeatures } from './campaign/whispers.ts';
import { characterFeatures } from './characters/characters.ts';
import { descriptionFeatures } from './characters/descriptions.ts';
import { moderationFeatures } from './characters/moderation.ts';
import { portraitFeatures } from './characters/portraits.ts';
import { sheetFeatures } from './characters/sheets.ts';
import { clockFeatures } from './clock.ts';
import { oddsFeatures } from './dice/odds.ts';
import { rollFeatures } from './dice/roll.ts';
import { savedRollFeatures } from './dice/saved.ts';
import { statsFeatures } from './dice/stats.ts';
import { sheetFileFeatures } from './files/sheets.ts';
import { tableFileFeatures } from './files/tables.ts';
import { helpFeatures } from './help.ts';
import { closingFeatures } from './hosting/closing.ts';
import { deputyFeatures } from './hosting/deputies.ts';
import { handoverFeatures } from './hosting/handover.ts';
import { linkingFeatures } from './hosting/linking.ts';
import { openingFeatures } from './hosting/opening.ts';
import { overviewFeatures } from './hosting/overview.ts';
import { panelFeatures } from './hosting/panel.ts';
import { requestFeatures } from './hosting/requests.ts';
import { settingsFeatures } from './hosting/settings.ts';
import { askForThread } from './hosting/threads.ts';
import { pendingFeatures } from './pending.ts';
import { reopenForm } from './refusals.ts';
import { sceneFeatures } from './scenes.ts';
import { scheduleFeatures } from './schedules.ts';
import { sessionFeatures } from './sessions.ts';
import { historyFeatures } from './tools/history.ts';
import { privacyFeatures } from './tools/privacy.ts';
import { safetyFeatures } from './tools/safety.ts';
import { undoFeatures } from './tools/undo.ts';

/** The features that every game shares. */
export const commonFeatures = (games: Mounted[]): Feature[] => [
  ...openingFeatures(games),
  ...overviewFeatures,
  ...linkingFeatures,
  ...handoverFeatures,
  ...closingFeatures,
  ...requestFeatures,
  askForThread,
  ...settingsFeatures,
  ...sessionFeatures,
  ...characterFeatures,
  ...moderationFeatures,
  ...sheetFeatures,
  ...clockFeatures,
  ...sceneFeatures,
  ...deputyFeatures,
  ...gearFeatures,
  ...descriptionFeatures,
  ...oracleFeatures,
  ...sayFeatures,
  ...postFeatures,
  ...whisperFeatures,
  ...journalFeatures,
  ...previouslyFeatures,
  ...scheduleFeatures(games),
  ...panelFeatures,
  ...promptFeatures,
  readMyPartControl,
  ...pendingFeatures,
  reopenForm,
  ...rollFeatures,
  ...savedRollFeatures,
  ...oddsFeatures,
  ...statsFeatures,
  ...portraitFeatures,
  ...undoFeatures,
  ...historyFeatures,
  ...safetyFeatures,
  ...privacyFeatures,
  ...sheetFileFeatures,
  ...tableFileFeatures,
  ...prepFeatures,
  ...revealFeatures,
  ...binderFileFeatures,
  ...adventureFeatures(games),
  ...libraryFeatures,
  ...helpFeatures,
];
