import { Crosshair, Radar, Square } from 'lucide';
import type { VNode } from 'preact';
import { tidied } from '../../../src/analysis/route/landmarks.ts';
import { GAITS, type Gait } from '../../../src/model/basics.ts';
import { ToolButton } from '../play/ToolButton.tsx';
import type { Tool } from '../play/tools.ts';
import { Button, Field, Gauge, Section, Select } from '../ui/controls.tsx';
import { placeName } from '../ui/format.ts';
import { FactPicker } from './FactPicker.tsx';
import { analyse, cancel, choices, choose, ends, progress, remark } from './state.ts';

function End({ end, name }: { end: 'from' | 'to'; name: string }): VNode {
  const at = ends.value[end];
  const tool: Tool = {
    id: `route ${end}`,
    prompt: `the ${name.toLowerCase()} of the route`,
    use: (click) => void choose({ [end]: tidied(click.at) }),
  };
  return (
    <Field name={name}>
      <ToolButton tool={tool} icon={Crosshair} title={`Pick the ${name.toLowerCase()} on the map`}>
        {at ? placeName(at) : 'pick on the map'}
      </ToolButton>
    </Field>
  );
}

function Runner(): VNode {
  const now = progress.value;
  return (
    <>
      <div class="row">
        <span class="grow clip muted" role="status">
          {now && `${now.stage}…`}
        </span>
        <Button
          primary={!now}
          icon={now ? Square : Radar}
          onClick={now ? () => cancel('Cancelled.') : analyse}
        >
          {now ? 'Cancel' : 'Analyse'}
        </Button>
      </div>
      {now && <Gauge level={now.share} />}
      {remark.value && <p class="muted">{remark.value}</p>}
    </>
  );
}

export function Setup(): VNode {
  const { gait, facts, compare } = choices.value;
  return (
    <Section title="Can it be beaten unseen?">
      <End end="from" name="Start" />
      <End end="to" name="Goal" />
      <Field name="Map gait">
        <Select
          label="Gait of the heat map"
          value={gait}
          options={GAITS}
          onChange={(value) => choose({ gait: value as Gait })}
        />
      </Field>
      <FactPicker
        name="Facts"
        none="as the level says"
        facts={facts}
        onChange={(next) => choose({ facts: next })}
      />
      <FactPicker
        name="Compare"
        none="nothing"
        facts={compare}
        onChange={(next) => choose({ compare: next })}
      />
      <Runner />
    </Section>
  );
}
