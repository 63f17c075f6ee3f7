import type { Card } from '../../../../discord/cards/card.ts';
import { md, small } from '../../../../discord/cards/text.ts';
import type { Feature } from '../../../../discord/routing/mount.ts';
import { typedNumber } from '../../../../discord/routing/options.ts';
import type { Field, Reply } from '../../../../discord/routing/reply.ts';
import { knownCharacters } from '../../../../rules/core/characters.ts';
import { idSchema, sameName } from '../../../../rules/core/names.ts';
import { capital, line, nameSchema } from '../../../../rules/core/words.ts';
import { definedIn } from '../../../../rules/schemas/fields.ts';
import type { Draft } from '../../../../table/state/drafts.ts';
import { formatScores } from '../../rules/mages/attributes.ts';
import {
  type Build,
  buildSchema,
  createMage,
  isRisky,
  outfitted,
  reword,
  SPREADS,
} from '../../rules/mages/creation.ts';
import { isMage } from '../../rules/mages/mages.ts';
import { ADVANCEMENTS, advancementSchema, callingSchema, noteSchema, WORDS } from '../../rules/mages/sheet.ts';
import { PSEUDONYMS } from '../../rules/spells/word-lists.ts';
import type { Figure } from '../../rules/state.ts';
import { npcForm } from '../harm/npcs.ts';
import { mw, type WorldContext } from '../kit.ts';
import { boldList } from '../words.ts';
import { advancementOption, level } from './advancements.ts';

const BUILDING = { kind: 'mageworld build', schema: buildSchema };
const ROLLED = 'rolled';
const RISK = 'At −2, a single Harm there takes you out.';

const wordOptions = { name: nameSchema.optional(), conduit: line(100).optional(), about: noteSchema.optional() };

const wordFields = ({
  name,
  calling,
  conduit,
  about,
}: Pick<Build, 'name' | 'calling' | 'conduit' | 'about'>): (Field & { key: keyof typeof wordOptions })[] => [
  { key: 'name', label: 'Name', value: name, optional: true },
  {
    key: 'conduit',
    label: `Your ${WORDS[calling].conduit}`,
    placeholder: calling === 'mage' ? 'a book, a staff, a skull…' : 'a blade with a history',
    value: conduit,
    optional: true,
  },
  { key: 'about', label: 'Who are you, in a line?', value: about, optional: true },
];

function buildCard(ctx: WorldContext, { id, data }: Draft<Build>): Card {
  const args = { draft: id };
  const { start } = ctx.state.settings;
  const words = WORDS[data.calling];
  const scores = data.attributes && formatScores(data.attributes);
  const spreads = SPREADS.map((spread, place) => ({
    value: String(place),
    label: formatScores(spread),
    detail: isRisky(spread) ? RISK : undefined,
    chosen: formatScores(spread) === scores,
  }));
  const free = PSEUDONYMS.filter((name) => !knownCharacters(ctx).some((other) => sameName(other.name, name)));
  const names = [
    { value: ROLLED, label: 'Roll a wizard’s name' },
    ...free.map((name) => ({ value: name, label: name, chosen: name === data.name })),
  ];
  const advancements = ADVANCEMENTS.map((key) => ({ ...advancementOption(key), chosen: key === data.advancement }));
  const other = data.calling === 'mage' ? 'fighter' : 'mage';
  return {
    title: `A new ${data.calling}`,
    lines: [
      md`**Name:** ${data.name || 'rolled when you finish'}`,
      md`**Attributes:** ${scores ?? 'choose below'}`,
      small(
        'Soul powers your spells, Wits sets how many you prepare, and Body keeps you standing. They are also your hit points.',
      ),
      data.attributes && isRisky(data.attributes) && `⚠️ ${RISK}`,
      md`**${capital(words.conduit)}:** ${data.conduit || 'yours to describe'}`,
      md`**${capital(words.spell)}s:** ${start === 'low' ? 'none yet; you will find some early' : 'two, rolled when you finish'}`,
      Boolean(data.about) && md`*${data.about}*`,
    ],
    controls: [
      [change.select('spread', { placeholder: 'Choose your attributes', options: spreads }, args)],
      [change.select('name', { placeholder: 'Choose a name', options: names }, args)],
      [
        start === 'high' &&
          change.select('advancement', { placeholder: 'Choose a free Advancement', options: advancements }, args),
      ],
      [
        finish.button('Finish', args, { tone: 'success', disabled: !scores }),
        askWords.button('Name and describe', args),
        change.button(`Be a ${other}`, { ...args, calling: other }),
      ],
    ],
    hue: 'purple',
  };
}

export const create = (ctx: WorldContext): Reply => buildCard(ctx, ctx.drafts.open(BUILDING));

const rebuild = (ctx: WorldContext, id: string, changes: Partial<Build>): Card =>
  buildCard(
    ctx,
    ctx.drafts.amend(BUILDING, id, (build) => Object.assign(build, definedIn(changes))),
  );

const change = mw.control({
  name: 'mw.build',
  options: {
    draft: idSchema,
    calling: callingSchema.optional(),
    spread: typedNumber.optional(),
    name: nameSchema.optional(),
    advancement: advancementSchema.optional(),
  },
  run: (ctx, { draft, spread, name, ...rest }): Reply =>
    rebuild(ctx, draft, {
      ...rest,
      attributes: spread === undefined ? undefined : SPREADS[spread],
      name: name === ROLLED ? '' : name,
    }),
});

const askWords = mw.control({
  name: 'mw.build.ask',
  options: { draft: idSchema },
  run: (ctx, args): Reply =>
    setWords.form('Name and describe', wordFields(ctx.drafts.resume(BUILDING, args.draft).data), args),
});

const setWords = mw.control({
  name: 'mw.build.words',
  options: { draft: idSchema, ...wordOptions },
  run: (ctx, { draft, name = '', conduit = '', about = '' }): Reply => rebuild(ctx, draft, { name, conduit, about }),
});

const finish = mw.control({
  name: 'mw.build.finish',
  options: { draft: idSchema },
  run: (ctx, { draft }): Reply => ctx.drafts.finish(BUILDING, draft, (build) => ctx.act(createMage, build)),
});

export const edit = (_: WorldContext, figure: Figure): Reply =>
  isMage(figure)
    ? saveEdit.form(figure.name, wordFields({ ...figure.sheet, name: figure.name }), { mage: figure.id })
    : npcForm(figure);

const saveEdit = mw.ruleControl({ name: 'mw.edit', options: { mage: idSchema, ...wordOptions }, rule: reword });

export const creationFeatures: Feature[] = [
  change,
  askWords,
  setWords,
  finish,
  saveEdit,
  mw.tell(outfitted, ({ mage, calling, attributes, spells, freeAdvancement }) => ({
    lines: [
      formatScores(attributes),
      spells.length > 0
        ? md`Prepared: ${boldList(spells)}`
        : `No ${WORDS[calling].spell}s yet: they are out there to be found.`,
    ],
    controls: [[freeAdvancement && level.button('Free Advancement', { mage: mage.id }, { tone: 'success' })]],
    hue: 'purple',
  })),
];
