import { Pause, Play, Radio, SkipBack, StepBack, StepForward } from 'lucide';
import type { VNode } from 'preact';
import { SPEEDS, seek, seekBy, speed, stepOnce, togglePlaying } from '../clock.ts';
import { frame, playing, session } from '../state.ts';
import { Button, Select } from '../ui/controls.tsx';
import { clockTime } from '../ui/format.ts';

function Clock(): VNode {
  return (
    <output class="clock figure" aria-label="Game time" aria-live="off">
      {clockTime(frame.value?.time ?? 0)}
    </output>
  );
}

function goLive(): void {
  seek(Number.POSITIVE_INFINITY);
  playing.value = true;
}

export function Transport(): VNode {
  return (
    <fieldset class="transport row" aria-label="Time controls" disabled={!session.value}>
      <Button
        icon={SkipBack}
        title="Back to the start"
        onClick={() => seekBy(Number.NEGATIVE_INFINITY)}
      />
      <Button icon={StepBack} title="One tick back" onClick={() => seekBy(-1)} />
      <Button
        primary
        icon={playing.value ? Pause : Play}
        title={playing.value ? 'Pause' : 'Play'}
        onClick={togglePlaying}
      />
      <Button icon={StepForward} title="One tick on" onClick={stepOnce} />
      {session.value && !session.value.world && (
        <Button icon={Radio} title="Catch up with the game" onClick={goLive} />
      )}
      <Clock />
      <Select
        label="Speed"
        value={String(speed.value)}
        options={SPEEDS.map((each) => [String(each), `${each}×`] as const)}
        onChange={(value) => {
          speed.value = Number(value);
        }}
      />
    </fieldset>
  );
}
