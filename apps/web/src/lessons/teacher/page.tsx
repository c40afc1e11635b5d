export { MissingPage as default } from '../../shell/notice-page.js';
