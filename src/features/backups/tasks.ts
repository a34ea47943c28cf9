export { describeBackups } from './backup-contents';
export { packWorkspace, unpackWorkspace } from './workspace-file';
