import { computed, signal } from '@preact/signals';
import { ScrollText } from 'lucide';
import type { VNode } from 'preact';
import type { WorldEvent } from '../../../src/model/events.ts';
import { describeEvent } from '../../../src/scenario/format.ts';
import { goToEvent } from '../clock.ts';
import { countUpTo, tickOf } from '../session/journal.ts';
import { chosenEvent, chosenGuard, frame, pack, session } from '../state.ts';
import { Empty, Select } from '../ui/controls.tsx';
import { EventIcon } from '../ui/EventIcon.tsx';
import { clockTime } from '../ui/format.ts';
import { VirtualList } from '../ui/VirtualList.tsx';
import type { Panel } from './registry.ts';

const query = signal('');
const kind = signal('notable');

function isFootstep(event: WorldEvent): boolean {
  const gaits = Object.values(pack.value?.gaits ?? {});
  return event.type === 'sound' && gaits.some(({ sound }) => sound === event.sound);
}

const KINDS: Record<string, [words: string, holds: (event: WorldEvent) => boolean]> = {
  notable: ['All but footsteps', (event) => !isFootstep(event)],
  all: ['Everything', () => true],
  guard: ['The chosen guard', (event) => Object.values(event).includes(chosenGuard.value?.id)],
  transition: ['Transitions', ({ type }) => type === 'transition'],
  sound: ['Sounds', ({ type }) => type === 'sound'],
  word: ['Signals and alarms', ({ type }) => /signal|alarm|message|mission/.test(type)],
  error: ['Errors', ({ type }) => type === 'error'],
};

const version = computed(() => frame.value && session.value?.journal.version);

const entries = computed(() => {
  const events = version.value === undefined ? [] : (session.value?.journal.events ?? []);
  const words = query.value.toLowerCase().split(/\s+/).filter(Boolean);
  const isNamed = (event: WorldEvent): boolean => {
    const text = `${event.type} ${describeEvent(event)}`.toLowerCase();
    return words.every((word) => text.includes(word));
  };
  return events.filter((event) => KINDS[kind.value]?.[1](event) && (!words[0] || isNamed(event)));
});

function Aside(): VNode {
  return (
    <>
      <input
        type="search"
        size={12}
        placeholder="Filter"
        aria-label="Filter the log"
        value={query.value}
        onInput={(event) => {
          query.value = event.currentTarget.value;
        }}
      />
      <Select
        label="Kind of event"
        value={kind.value}
        options={Object.entries(KINDS).map(([id, [words]]) => [id, words] as const)}
        onChange={(value) => {
          kind.value = value;
        }}
      />
    </>
  );
}

function Body(): VNode {
  const tick = frame.value?.tick ?? 0;
  if (entries.value.length === 0) {
    const hasAny = session.value?.journal.events[0];
    return (
      <Empty
        icon={ScrollText}
        title={hasAny ? 'No event passes the filter' : 'Nothing has happened yet'}
      />
    );
  }
  const reveal = chosenEvent.value ? undefined : countUpTo(entries.value, tick, tickOf) - 1;
  return (
    <VirtualList
      label="Events"
      items={entries.value}
      rowHeight={23}
      reveal={reveal}
      keyOf={({ id }) => id}
    >
      {(event) => (
        <button
          type="button"
          class={`list-row ${tickOf(event) > tick ? 'ahead' : ''}`}
          aria-current={event === chosenEvent.value}
          title={describeEvent(event)}
          onClick={() => goToEvent(event)}
        >
          <span class="muted figure">{clockTime(event.time)}</span>
          <EventIcon event={event} />
          <span class="clip">{describeEvent(event)}</span>
        </button>
      )}
    </VirtualList>
  );
}

export default { id: 'log', title: 'Log', dock: 'bottom', order: 20, Body, Aside } satisfies Panel;
