export interface Curve {
  label: string;
  colour: string;
  dashed: boolean;
  /** The agreement, from 0 to 1, at each whole percentage looked at. */
  agreement: number[];
}

const WIDTH = 720;
const HEIGHT = 440;
const LEFT = 64;
const RIGHT = 696;
const TOP = 20;
const BOTTOM = 384;
const LOWEST = 50;

const x = (percent: number): string => (LEFT + ((RIGHT - LEFT) * percent) / 100).toFixed(1);
const y = (percent: number): string => (BOTTOM - ((BOTTOM - TOP) * (percent - LOWEST)) / (100 - LOWEST)).toFixed(1);
const tens = (from: number): number[] => Array.from({ length: 11 - from / 10 }, (_, step) => from + 10 * step);

export function effortChart(curves: readonly Curve[]): string {
  const grid = [
    ...tens(0).map((at) => `<text x="${x(at)}" y="${BOTTOM + 20}" text-anchor="middle">${at}%</text>`),
    ...tens(LOWEST).map((at) => `<text x="${LEFT - 8}" y="${y(at)}" dy="4" text-anchor="end">${at}%</text>`),
    ...tens(0).map((at) => `<path d="M${x(at)} ${TOP}V${BOTTOM}" stroke="#e4e4e7"/>`),
    ...tens(LOWEST).map((at) => `<path d="M${LEFT} ${y(at)}H${RIGHT}" stroke="#e4e4e7"/>`),
  ];
  const lines = curves.map(({ label, colour, dashed, agreement }, index) => {
    const width = 3 - 1.5 * Math.floor(index / 2);
    const stroke = `fill="none" stroke="${colour}" stroke-width="${width}"${dashed ? ' stroke-dasharray="7 5"' : ''}`;
    const points = agreement.map((share, percent) => `${x(percent)},${y(100 * share)}`).join(' ');
    const row = BOTTOM - 22 * (curves.length - index);
    return `<polyline points="${points}" ${stroke}/>
<path d="M350 ${row}h32" ${stroke}/><text x="390" y="${row + 4}">${label}</text>`;
  });
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${HEIGHT}" font-family="sans-serif" font-size="13" role="img">
<title>Agreement with the labels against the share of answers looked at</title>
<rect width="${WIDTH}" height="${HEIGHT}" fill="#fff"/>
${grid.join('\n')}
<rect x="338" y="${BOTTOM - 22 * curves.length - 16}" width="${RIGHT - 346}" height="${22 * curves.length + 10}" fill="#fff" stroke="#e4e4e7"/>
${lines.join('\n')}
<text x="${x(50)}" y="${HEIGHT - 12}" text-anchor="middle">Answers looked at</text>
<text transform="translate(16 ${y(75)}) rotate(-90)" text-anchor="middle">Agreement with the labels</text>
</svg>
`;
}
