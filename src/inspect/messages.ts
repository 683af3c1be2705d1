import type { WorldEvent } from '../model/events.ts';
import type { Input } from '../model/inputs.ts';
import type { Level } from '../model/level.ts';
import type { Pack } from '../model/pack.ts';
import type { Trace } from '../model/views.ts';
import { RECORDING_FORMAT } from '../scenario/recording.ts';
import type { Focus, Frame } from './frame.ts';

export const DEFAULT_PORT = 4747;

/** The hosts, with any port, that are this machine. */
export const LOOPBACK = /^(localhost|127\.0\.0\.1|\[::1\])(:\d{1,5})?$/i;

/** Whether a file's text begins as a recording does. It may still be damaged. */
export function isRecording(text: string): boolean {
  return text.slice(0, 200).includes(`"${RECORDING_FORMAT}"`);
}

export interface ProjectFile {
  text: string;
  writable: boolean;
}

/** Every data file that the inspector may show, by its path from the project's root. */
export interface ProjectListing {
  name: string;
  root: string;
  files: Record<string, ProjectFile>;
  /** The folder of each shipped pack, by the pack's name. */
  shipped: Record<string, string>;
  /** The scenario named on the command line. */
  opens?: string;
  /** False on a static site, where nothing can be saved or attached. */
  served: boolean;
}

/** `base` is the text that the edit began from. The save is refused if the disk holds another. */
export interface SaveRequest {
  path: string;
  text: string;
  /** `null` for a file that must not exist yet. */
  base: string | null;
}

export type FromGame =
  | { type: 'world'; pack: Pack; level: Level }
  | { type: 'frame'; frame: Frame; events: WorldEvent[]; traces: Trace[] }
  | { type: 'refused'; message: string };

export type ToGame =
  /** Begins the stream, with the pack and the level first. */
  | { type: 'start' }
  | { type: 'stop' }
  | { type: 'focus'; focus: Focus }
  | { type: 'input'; input: Input };

export type FromPage =
  { type: 'watch'; game: string | null } | Extract<ToGame, { type: 'focus' | 'input' }>;

export type ToPage =
  | FromGame
  | { type: 'games'; games: string[] }
  | { type: 'project'; project: ProjectListing }
  /** `file` is left out for one that was deleted. */
  | { type: 'file'; path: string; file?: ProjectFile };
