export function exportSave(file: string): void {
  console.log(file);
}
export async function importSave(file: string): Promise<void> {
  console.log(file);
}
