import type { VNode } from 'preact';
import { breakpointAt, type Site, toggleBreakpoint } from '../session/breakpoints.ts';

/** Sets or clears a breakpoint. */
export function StopDot({ site }: { site: Site }): VNode {
  return (
    <button
      type="button"
      class="stop-dot"
      title={`Break on ${site.label}`}
      aria-pressed={breakpointAt(site) !== undefined}
      onClick={() => toggleBreakpoint(site)}
    />
  );
}
