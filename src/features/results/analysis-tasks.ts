export { analyse } from '../../classroom/results/analyse';
