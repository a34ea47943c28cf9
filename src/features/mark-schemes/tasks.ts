export { schemeContents } from '../../classroom/reuse/scheme-parts';
