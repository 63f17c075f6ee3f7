import { adventureLocks } from '../../../../rules/adventure/locks.ts';
import { isOutsider } from '../../../../rules/adventure/roster.ts';
import { permit } from '../../../../rules/core/locks.ts';
import { damage } from '../harm/damage.ts';
import { rest } from '../harm/rest.ts';
import { createMage, reword } from '../mages/creation.ts';
import { cast, moveCharges } from '../magic/cast.ts';
import { joinCircle } from '../magic/circle.ts';
import { study } from '../magic/techniques.ts';
import { attempt } from '../rolls/attempts.ts';
import type { Awakened, AwakenedView } from '../state.ts';

const whyNotFree = (view: AwakenedView, { mage }: { mage?: string }): string | false =>
  !isOutsider(view, mage) && 'In a story, use the buttons on its card; /adventure show brings it back.';

export const locks = adventureLocks<Awakened>([
  { rule: createMage },
  { rule: reword },
  { rule: joinCircle },
  permit(attempt, whyNotFree),
  permit(cast, whyNotFree),
  permit(moveCharges, whyNotFree),
  permit(study, whyNotFree),
  permit(rest, whyNotFree),
  permit(damage, whyNotFree),
]);
