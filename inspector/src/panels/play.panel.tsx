import { Gamepad2 } from 'lucide';
import type { VNode } from 'preact';
import type { DeedRule } from '../../../src/model/pack.ts';
import { apply } from '../clock.ts';
import { FactControls } from '../play/FactControls.tsx';
import { IntruderControls } from '../play/IntruderControls.tsx';
import { ToolButton } from '../play/ToolButton.tsx';
import { deedTool, soundTool, switchTool } from '../play/tools.ts';
import { frame, intruder, level, pack } from '../state.ts';
import { Button, Empty, Pairs, Section } from '../ui/controls.tsx';
import type { Panel } from './registry.ts';

function Deed({ name, rule }: { name: string; rule: DeedRule }): VNode {
  const tool = deedTool(name, rule);
  if (tool)
    return (
      <ToolButton tool={tool} title={rule.description}>
        {name}
      </ToolButton>
    );
  return (
    <Button
      title={rule.description}
      onClick={() => apply({ type: 'deed', deed: name, intruder: intruder.value?.id })}
    >
      {name}
    </Button>
  );
}

function Body(): VNode {
  if (!pack.value || !level.value) return <Empty icon={Gamepad2} title="Nothing to play" />;
  const { deeds, sounds } = pack.value;
  const ledger = frame.value?.ledger;
  return (
    <div class="scroll play">
      <IntruderControls />
      <Section title="Deeds and lures">
        <div class="wrap">
          {Object.entries(deeds).map(([name, rule]) => (
            <Deed key={name} name={name} rule={rule} />
          ))}
        </div>
      </Section>
      <Section title="Sounds">
        <div class="wrap">
          {Object.entries(sounds).map(([name, { radius, description = '' }]) => (
            <ToolButton key={name} tool={soundTool(name)} title={`${radius} m. ${description}`}>
              {name}
            </ToolButton>
          ))}
        </div>
      </Section>
      <FactControls />
      <Section title="Level">
        <div class="wrap">
          <ToolButton tool={switchTool}>Switch a door or light</ToolButton>
          <Button onClick={() => apply({ type: 'next-phase' })}>Next phase</Button>
          {level.value.zones.map(({ id }) => (
            <Button key={id} onClick={() => apply({ type: 'alert', zone: id })}>
              Alert {id}
            </Button>
          ))}
        </div>
      </Section>
      {ledger && (
        <Section title="Ledger">
          <Pairs
            of={{
              ...ledger.entries,
              score: ledger.score,
              rating: ledger.rating ?? 'none',
              badges: ledger.badges.join(', ') || 'none',
            }}
          />
        </Section>
      )}
    </div>
  );
}

export default { id: 'play', title: 'Play', dock: 'top-left', order: 20, Body } satisfies Panel;
