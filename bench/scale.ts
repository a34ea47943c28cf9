import { mkdtempSync, rmSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Random } from '../src/common/random';
import { sigmoid } from '../src/statistics/sigmoid';
import { measure, script } from './measure';

interface LogShape {
  interactions: number;
  items: number;
  firstLength?: number;
}

type Figures = Record<'importing' | 'training' | 'listing' | 'timeline' | 'firstTimeline' | 'peakMegabytes', number>;

const SKILLS = 200;
const SHAPES: Record<string, LogShape> = {
  '1 million interactions': { interactions: 1e6, items: 20_000 },
  '10 million interactions': { interactions: 1e7, items: 20_000 },
  '100,000 items, and a first student with 50,000 interactions': {
    interactions: 6e5,
    items: 100_000,
    firstLength: 50_000,
  },
};

/** Students of 20 to 180 responses, who stay on a skill for a while and improve as they do. */
function* simulatedCsv({ interactions, items, firstLength }: LogShape): Generator<string> {
  const random = new Random('scale');
  yield 'student,skill,item,time,correct\n';
  for (let student = 0, left = interactions; left > 0; student++) {
    const length = Math.min(left, (student === 0 && firstLength) || 20 + random.below(161));
    const ability = random.below(300) / 100 - 1.5;
    let [skill, practice, lines] = [0, 0, ''];
    for (let step = 0; step < length; step++, practice++) {
      if (step === 0 || random.chance(0.15)) [skill, practice] = [random.below(SKILLS), 0];
      const item = skill + SKILLS * random.below(items / SKILLS);
      const correct = random.chance(sigmoid(ability + 0.15 * practice + ((item % 7) - 3) / 3));
      lines += `s${student},k${skill},q${item},${1_700_000_000 + 60 * step},${Number(correct)}\n`;
    }
    left -= length;
    yield lines;
  }
}

async function figuresFor(shape: LogShape): Promise<Figures> {
  const folder = mkdtempSync(join(tmpdir(), 'tracemark-bench-'));
  try {
    await writeFile(join(folder, 'log.csv'), simulatedCsv(shape));
    return measure<Figures>([...script('scale-run'), join(folder, 'log.csv'), 'bidkt-plus']);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

export async function reportScale(): Promise<void> {
  for (const [title, shape] of Object.entries(SHAPES)) {
    const { peakMegabytes, ...times } = await figuresFor(shape);
    const described = Object.entries(times).map(([name, seconds]) => `${name} ${seconds.toPrecision(3)} s`);
    console.log(`${title}: ${described.join(', ')}, peak ${Math.round(peakMegabytes)} MiB`);
  }
}
