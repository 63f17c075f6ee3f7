import { z } from 'zod';
import type { Card } from '../../../../discord/cards/card.ts';
import { md, small } from '../../../../discord/cards/text.ts';
import type { Feature } from '../../../../discord/routing/mount.ts';
import type { Field, Reply } from '../../../../discord/routing/reply.ts';
import { idSchema } from '../../../../rules/core/names.ts';
import { line, nameSchema } from '../../../../rules/core/words.ts';
import type { Draft } from '../../../../table/state/drafts.ts';
import { createMage, reword, trainingSchema } from '../../rules/mages/creation.ts';
import { bookFolio, FOLIO_NAMES } from '../../rules/spells/folia.ts';
import type { Mage } from '../../rules/state.ts';
import { control, ruleControl, type ZarkanyContext } from '../kit.ts';
import { folioLines } from '../words.ts';

const wordOptions = { name: nameSchema, calling: line(60).optional(), ambition: line().optional() };
const buildSchema = z.object({ ...wordOptions, training: trainingSchema }).partial();
type Build = z.infer<typeof buildSchema>;
const buildDraft = { kind: 'zk.build', schema: buildSchema };

const wordFields = ({ name, calling, ambition }: Build): (Field & { key: keyof typeof wordOptions })[] => [
  { key: 'name', label: 'Name', value: name },
  { key: 'calling', label: 'Calling', hint: 'Such as eel seller', value: calling, optional: true },
  { key: 'ambition', label: 'Ambition', value: ambition, long: true, optional: true },
];

function buildCard({ id: draft, data }: Draft<Build>): Card {
  const { name, calling, ambition, training } = data;
  const options = [
    ...FOLIO_NAMES.map(bookFolio).map((folio) => ({
      value: folio.name,
      label: `${folio.name} magician`,
      detail: `Blue: ${folio.domain}. Red: ${folio.spell}.`,
    })),
    { value: 'none', label: 'No magician', detail: 'The two universal spells only, and any 1 kills.' },
  ].map((option) => ({ ...option, chosen: option.value === training }));
  return {
    title: 'A new character',
    hue: 'purple',
    lines: [
      !training && md`**1.** Choose a training. A magician starts at level 1, with one folio.`,
      training && md`**1.** ${training === 'none' ? 'No magician' : `${training} magician of level 1`}`,
      ...(training && training !== 'none' ? folioLines(bookFolio(training)) : []),
      small('Anyone can cast Mage Hand and Magic Missile.'),
      '',
      name ? md`**2. ${name}**${calling && `, ${calling}`}` : md`**2.** Give them a name.`,
      ambition && md`*${ambition}*`,
    ],
    controls: [[train.select('training', { placeholder: 'Choose a training', options }, { draft })]],
    next: [
      askWords.button(name ? 'Change the words' : 'Name them', { draft }, { tone: name ? undefined : 'primary' }),
      finish.button('Join the table', { draft }, { tone: 'success', disabled: !name || !training }),
    ],
  };
}

export const startCreation = ({ drafts }: ZarkanyContext): Card => buildCard(drafts.open(buildDraft));

const amend = ({ drafts }: ZarkanyContext, id: string, change: Build): Card =>
  buildCard(drafts.amend(buildDraft, id, (build) => Object.assign(build, change)));

const train = control({
  name: 'zk.train',
  options: { draft: idSchema, training: trainingSchema },
  run: (ctx, { draft, training }) => amend(ctx, draft, { training }),
});

const askWords = control({
  name: 'zk.name',
  options: { draft: idSchema },
  run: (ctx, { draft }): Reply =>
    setWords.form('Who are they?', wordFields(ctx.drafts.resume(buildDraft, draft).data), { draft }),
});

const setWords = control({
  name: 'zk.named',
  options: { draft: idSchema, ...wordOptions },
  run: (ctx, { draft, name, calling, ambition }) => amend(ctx, draft, { name, calling, ambition }),
});

const finish = control({
  name: 'zk.join',
  options: { draft: idSchema },
  run(ctx, args): Reply {
    const draft = ctx.drafts.resume(buildDraft, args.draft);
    const { name, training } = draft.data;
    if (!name || !training) return buildCard(draft);
    return ctx.drafts.finish(buildDraft, draft.id, (build) => ctx.act(createMage, { ...build, name, training }));
  },
});

const saveWords = ruleControl({ name: 'zk.reword', options: { mage: idSchema, ...wordOptions }, rule: reword });

export const editForm = ({ id, name, sheet }: Mage): Reply =>
  saveWords.form('Change the words', wordFields({ name, ...sheet }), { mage: id });

export const creationFeatures: Feature[] = [train, askWords, setWords, finish, saveWords];
