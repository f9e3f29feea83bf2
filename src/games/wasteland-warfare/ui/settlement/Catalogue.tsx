import { type ReactNode, useState } from 'react';
import { distinct } from '../../../../engine/lists.ts';
import { localise } from '../../../../text/phrases.ts';
import { Dialog } from '../../../../ui/Dialog.tsx';
import { useText } from '../../../../ui/preferences.ts';
import { RuleMark } from '../../../../ui/rules/links.tsx';
import { Segments } from '../../../../ui/Segments.tsx';
import { STRUCTURE_GROUPS, type Structure } from '../../content/settling.ts';
import { ref } from '../../rules/fields.ts';
import { priceOf } from '../../settlement/goods.ts';
import { gridOf, sizeOf } from '../../settlement/structures.ts';
import { describeCard } from '../../text/cards.ts';
import { nameOf } from '../../text/names.ts';
import { describeStructure, sizeName, structureName } from '../../text/settlement.ts';
import { BuildingPicture } from './Building.tsx';
import { Caps } from './Caps.tsx';
import { AnswerButton, useSettlement } from './context.tsx';
import { YARD } from './text.ts';

function Design({
  structure: { id: card, name, sizes, needs },
  plot,
}: {
  structure: Structure;
  plot: number;
}): ReactNode {
  const seated = useSettlement();
  const t = useText(YARD);
  const [size, setSize] = useState(0);
  const design = { card, size };
  const grid = gridOf(seated);
  return (
    <li className="ww-design" aria-label={localise(name, seated.language)}>
      <BuildingPicture {...design} />
      <div className="stack tight grow">
        <b>{localise(name, seated.language)}</b>
        <p className="soft small">
          {describeStructure(seated, design)}{' '}
          {needs !== 'nothing' && grid[needs].demand >= grid[needs].supply && (
            <span className="bad">{t(`spent.${needs}`)}</span>
          )}
        </p>
        <div className="row">
          {sizes.length > 1 && (
            <Segments
              name={t('size')}
              value={`${size}`}
              options={[...sizes.keys()].map((each) => ({ value: `${each}`, label: sizeName(seated.language, each) }))}
              onChange={(value) => setSize(Number(value))}
            />
          )}
          <AnswerButton
            primary
            tip={structureName(seated, design)}
            answer={{ do: 'build', ...design, plot }}
            onAnswered={() => seated.open(null)}
          >
            {t('build')} <Caps amount={sizeOf(seated, design).cost} />
          </AnswerButton>
        </div>
      </div>
    </li>
  );
}

/** All that can be built on a plot. */
export function Catalogue({ plot }: { plot: number }): ReactNode {
  const { state, content, open } = useSettlement();
  const t = useText(YARD);
  const [group, setGroup] = useState<Structure['group']>('shops');
  return (
    <Dialog title={t('catalogue', { caps: state.caps })} onClose={() => open(null)}>
      <div className="ww-groups">
        <Segments<Structure['group']>
          name={t('kind')}
          value={group}
          options={STRUCTURE_GROUPS.map((value) => ({ value, label: t(`group.${value}`) }))}
          onChange={setGroup}
        />
      </div>
      <ul className="ww-picks stack tight">
        {content.structures.all.map(
          (structure) => structure.group === group && <Design key={structure.id} {...{ structure, plot }} />,
        )}
      </ul>
    </Dialog>
  );
}

/** The Perks that the last force's models can learn. */
export function Perks(): ReactNode {
  const seated = useSettlement();
  const t = useText(YARD);
  const { state, content, open } = seated;
  const units = distinct(state.force.units.map(({ unit }) => unit));
  const perks = content.cards.all.filter(({ kind }) => kind === 'perk');
  return (
    <Dialog title={t('perks')} onClose={() => open(null)}>
      <p className="soft small">
        {t('perkNote')}
        <RuleMark rule="WW-SET-3" />
      </p>
      {perks.map(({ id: card }) => (
        <section key={card} className="stack tight">
          <h3>{nameOf(seated, ref('cards', card))}</h3>
          <p className="small">{describeCard(seated, ref('cards', card)).join('. ')}</p>
          <div className="row">
            {units.map((unit) => (
              <AnswerButton key={unit} answer={{ do: 'perk', card, unit }} onAnswered={() => open(null)}>
                {nameOf(seated, ref('units', unit))} · <Caps amount={priceOf(seated, ref('cards', card))} />
              </AnswerButton>
            ))}
          </div>
        </section>
      ))}
    </Dialog>
  );
}
