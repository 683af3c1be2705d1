import type { IconNode } from 'lucide';
import type { VNode } from 'preact';
import { Button } from '../ui/controls.tsx';
import { tool as inHand, type Tool } from './tools.ts';

interface ToolButtonProps {
  tool: Tool;
  icon?: IconNode;
  title?: string;
  children: string;
}

/** Takes up a tool for the map, or puts it down. */
export function ToolButton({ tool, ...rest }: ToolButtonProps): VNode {
  const isHeld = inHand.value?.id === tool.id;
  return (
    <Button
      pressed={isHeld}
      onClick={() => {
        inHand.value = isHeld ? undefined : tool;
      }}
      {...rest}
    />
  );
}
