import { Footprints, LocateFixed, Plus, Trash } from 'lucide';
import type { VNode } from 'preact';
import { GAITS } from '../../../src/model/basics.ts';
import type { IntruderChange } from '../../../src/model/inputs.ts';
import { apply } from '../clock.ts';
import { chosenIntruder, frame, intruder, pack, session } from '../state.ts';
import { Button, Field, Section, Select } from '../ui/controls.tsx';
import { ToolButton } from './ToolButton.tsx';
import { addIntruderTool, jumpTool, walkTool } from './tools.ts';

export function changeIntruder(change: IntruderChange): void {
  if (intruder.value) apply({ type: 'update-intruder', intruder: intruder.value.id, change });
}

export function IntruderControls(): VNode {
  const add = (
    <ToolButton tool={addIntruderTool} icon={Plus}>
      Add
    </ToolButton>
  );
  if (!intruder.value) return <Section title="Intruder">{add}</Section>;
  const { id, gait, cover = '', covered, hidden } = intruder.value;
  const covers = Object.keys(pack.value?.cover.roles ?? {});
  return (
    <Section title="Intruder">
      <div class="row">
        <Select
          class="grow"
          label="Intruder"
          value={id}
          options={frame.value?.intruders.map((each) => each.id) ?? []}
          onChange={(value) => {
            chosenIntruder.value = value;
          }}
        />
        {add}
        <Button
          icon={Trash}
          title={`Remove ${id}`}
          onClick={() => apply({ type: 'remove-intruder', intruder: id })}
        />
      </div>
      <div class="wrap">
        {GAITS.map((each) => (
          <Button key={each} pressed={each === gait} onClick={() => changeIntruder({ gait: each })}>
            {each}
          </Button>
        ))}
        <Button
          title="Inside a hiding place"
          pressed={hidden}
          onClick={() => changeIntruder({ hidden: !hidden })}
        >
          hidden
        </Button>
      </div>
      {covers[0] && (
        <Field name={cover && !covered ? 'Cover (void)' : 'Cover'}>
          <Select
            label="Cover"
            value={cover}
            options={[['', 'none'], ...covers]}
            onChange={(value) => changeIntruder({ cover: value || null })}
          />
        </Field>
      )}
      <div class="wrap">
        {session.value?.world && (
          <ToolButton tool={walkTool} icon={Footprints}>
            Walk to
          </ToolButton>
        )}
        <ToolButton tool={jumpTool} icon={LocateFixed}>
          Put at
        </ToolButton>
      </div>
    </Section>
  );
}
