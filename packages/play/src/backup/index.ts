// Export and import. It has an entry of its own because it needs every game's formats.
export { ITEM_KINDS } from '../stored-format.js';
export { applyChanges } from './apply.js';
export {
  BACKUP_LIMIT_BYTES,
  readExport,
  readStorage,
  writeBackup,
  type Exported,
  type ExportFault,
} from './file.js';
export { anyFormat, gameFormats, type AnyFormat } from './formats.js';
export { planImport, type ImportNote, type ImportPlan, type Replacement } from './plan.js';
export { conflictsOf, describeImport, listItems } from './report.js';
