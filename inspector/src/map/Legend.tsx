import type { VNode } from 'preact';
import { AWARENESSES } from '../../../src/model/basics.ts';
import { frame } from '../state.ts';
import { AwarenessIcon, Icon } from '../ui/Icon.tsx';
import { palette } from '../ui/theme.ts';
import { yDown } from './camera.ts';
import { LAYERS, type LegendEntry } from './layers/registry.ts';
import { hiddenLayers, scene } from './scene.ts';

function Entry({ words, colour, mark }: LegendEntry): VNode {
  return (
    <span class="row">
      <span class="row" style={{ color: colour }}>
        {typeof mark === 'string' ? <i class={`swatch ${mark}`} /> : <Icon of={mark} size={12} />}
      </span>
      {words}
    </span>
  );
}

/** A switch for each layer, with what its marks mean. */
export function Legend(): VNode {
  const shown = scene.peek();
  const current = shown && frame.value && { ...shown, palette: palette.value };
  return (
    <section class="legend" aria-label="Layers and legend">
      <div class="wrap keys">
        {AWARENESSES.map((awareness) => (
          <span key={awareness} class="row">
            <AwarenessIcon awareness={awareness} size={13} />
            {awareness === 'none' ? 'down' : awareness}
          </span>
        ))}
        <span class="row">
          <i class="swatch intruder" />
          intruder
        </span>
      </div>
      {LAYERS.filter(({ title }) => title).map(({ id, title, legend }) => (
        <div key={id}>
          <label class="row">
            <input
              type="checkbox"
              checked={!hiddenLayers.value[id]}
              onChange={() => {
                hiddenLayers.value = { ...hiddenLayers.value, [id]: !hiddenLayers.value[id] };
              }}
            />
            {title}
          </label>
          <div class="wrap keys">
            {current && legend?.(current).map((entry) => <Entry key={entry.words} {...entry} />)}
          </div>
        </div>
      ))}
      <label class="row">
        <input
          type="checkbox"
          checked={yDown.value}
          onChange={() => {
            yDown.value = !yDown.value;
          }}
        />
        y runs down the screen
      </label>
    </section>
  );
}
