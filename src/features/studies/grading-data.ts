export { readDomain } from '../../studies/grading/read-domain';
