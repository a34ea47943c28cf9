import type { SlurmResources } from '../../jobs/slurm';

export interface StudyFlags extends Omit<SlurmResources, 'cpus'> {
  on: 'local' | 'slurm';
  out?: string;
  data?: string[];
  download?: boolean;
  rerun?: boolean;
  dryRun?: boolean;
  device?: string;
  cores?: number;
  retries?: number;
}
