import type { Level } from '../../model/level.ts';
import type { Analysis } from '../analyse.ts';
import { describeConditions } from '../words.ts';
import { INK, PlanView, type View } from './plan-view.ts';
import { SHADINGS, type Shading } from './shading.ts';
import { element, label } from './svg.ts';

// In pixels.
const PLAN_SIZE = 620;
const NARROWEST_PANEL = 440;
const MARGIN = 24;
const HEADING = 48;

type Panel = Omit<View, 'layer'> & { caption: string };

function panelsOf({ exposure, route, facts, comparison }: Analysis): Panel[] {
  if (!exposure) return [];
  const first = { map: exposure, route, caption: describeConditions(facts) };
  if (!comparison?.exposure || !comparison.change) {
    return [SHADINGS.watched, SHADINGS.window].map((shading) => ({ ...first, shading }));
  }
  const caption = describeConditions(comparison.facts);
  return [
    { ...first, shading: SHADINGS.watched },
    { map: comparison.exposure, route: comparison.route, caption, shading: SHADINGS.watched },
    { map: comparison.change.difference, caption: 'second less first', shading: SHADINGS.change },
  ];
}

function legendOf({ bands }: Shading): string[] {
  return bands.flatMap(({ words, colour }, index) => [
    element('rect', { x: index * 86, y: 24, width: 12, height: 12, fill: colour }),
    label(words, { x: index * 86 + 16, y: 34, 'font-size': 11 }),
  ]);
}

/** The heat maps of an analysis, with its route, as the text of an SVG image. One row to a storey. */
export function drawExposure(level: Level, analysis: Analysis): string {
  const [x0, y0, x1, y1] = level.bounds;
  const scale = PLAN_SIZE / Math.max(x1 - x0, y1 - y0);
  const across = Math.max(NARROWEST_PANEL, Math.ceil((x1 - x0) * scale)) + MARGIN;
  const down = Math.ceil((y1 - y0) * scale) + HEADING + MARGIN;
  const panels = panelsOf(analysis);

  const drawn = panels.flatMap((panel, column) =>
    panel.map.layers.map((layer, row) => {
      const storey = panel.map.layers.length > 1 ? `, at ${layer.height} m` : '';
      const title = `${panel.shading.title}: ${panel.map.gait}, ${panel.caption}${storey}`;
      const plan = new PlanView(level, { ...panel, layer }, scale).draw();
      const transform = `translate(${MARGIN + column * across} ${MARGIN + row * down})`;
      return element('g', { transform }, [
        label(title, { y: 12, 'font-size': 14, 'font-weight': 600 }),
        ...legendOf(panel.shading),
        element('g', { transform: `translate(0 ${HEADING})` }, plan),
      ]);
    }),
  );
  const width = MARGIN + panels.length * across;
  const height = MARGIN + (analysis.exposure?.layers.length ?? 0) * down;
  const page = { xmlns: 'http://www.w3.org/2000/svg', viewBox: `0 0 ${width} ${height}` };
  const style = { width, height, fill: INK, 'font-family': 'system-ui, sans-serif' };
  const paper = element('rect', { width, height, fill: 'white' });
  return `${element('svg', { ...page, ...style, class: 'pengawal' }, [paper, ...drawn])}\n`;
}
