import {
  Bell,
  Dot,
  Hand,
  type IconNode,
  Lamp,
  MessageSquare,
  Siren,
  Swords,
  TriangleAlert,
  Volume2,
} from 'lucide';
import type { VNode } from 'preact';
import type { EventType, WorldEvent } from '../../../src/model/events.ts';
import { AwarenessIcon, Icon } from './Icon.tsx';

const ICONS: Partial<Record<EventType, IconNode>> = {
  sound: Volume2,
  signal: Bell,
  alarm: Siren,
  'alarm-ended': Siren,
  'mission-failed': Siren,
  deed: Hand,
  attack: Swords,
  bark: MessageSquare,
  message: MessageSquare,
  light: Lamp,
  error: TriangleAlert,
};

export function EventIcon({ event }: { event: WorldEvent }): VNode {
  if (event.type === 'transition') return <AwarenessIcon awareness={event.awareness} size={15} />;
  return <Icon of={ICONS[event.type] ?? Dot} />;
}
