import { signal } from '@preact/signals';
import { Layers, Scan, ZoomIn, ZoomOut } from 'lucide';
import type { VNode } from 'preact';
import { fitCamera, zoomBy } from '../map/camera.ts';
import { Legend } from '../map/Legend.tsx';
import { MapCanvas } from '../map/MapCanvas.tsx';
import { Overlay } from '../map/Overlay.tsx';
import { Faults, Nothing } from '../project/Status.tsx';
import { chosenFloor, level } from '../state.ts';
import { Button, Select } from '../ui/controls.tsx';
import type { Panel } from './registry.ts';

const showsLegend = signal(false);

function Floors(): VNode | null {
  const heights = new Set([0, ...(level.value?.floors ?? []).map(({ height }) => height)]);
  if (heights.size === 1) return null;
  const floors = [...heights].sort((a, b) => b - a);
  return (
    <Select
      label="Floor"
      value={String(chosenFloor.value ?? '')}
      options={[
        ['', "Intruder's floor"],
        ...floors.map((height) => [String(height), `Floor at ${height} m`] as const),
      ]}
      onChange={(value) => {
        chosenFloor.value = value === '' ? undefined : Number(value);
      }}
    />
  );
}

function Aside(): VNode {
  return (
    <>
      <Floors />
      <Button icon={ZoomOut} title="Zoom out" onClick={() => zoomBy(1 / 1.5)} />
      <Button icon={ZoomIn} title="Zoom in" onClick={() => zoomBy(1.5)} />
      <Button icon={Scan} title="Fit the level" onClick={fitCamera} />
      <Button
        icon={Layers}
        title="Layers and legend"
        pressed={showsLegend.value}
        onClick={() => {
          showsLegend.value = !showsLegend.value;
        }}
      />
    </>
  );
}

function Body(): VNode {
  if (!level.value) return <Nothing />;
  return (
    <>
      <Faults />
      <div class="beside">
        <div class="panel">
          {' '}
          <MapCanvas /> <Overlay />
        </div>{' '}
        {showsLegend.value && <Legend />}{' '}
      </div>
    </>
  );
}

export default { id: 'map', title: 'Map', dock: 'centre', order: 10, Body, Aside } satisfies Panel;
