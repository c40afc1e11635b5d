// A word's weight is stored as one letter, which is a capital if the word is an everyday one.

/** The weight of each grade, from A. */
const WEIGHTS = [
  1, 0.95, 0.9, 0.8, 0.7, 0.6, 0.5, 0.4, 0.3, 0.2, 0.15, 0.1, 0.07, 0.05, 0.03, 0.02, 0.01, 0.005,
  0.002, 0.001,
];
const GRADES = 'abcdefghijklmnopqrst';

/** The grade whose weight is nearest in ratio. */
export function gradeOf(weight: number, isEveryday: boolean): string {
  const distances = WEIGHTS.map((other) => Math.abs(Math.log(other / weight)));
  const grade = GRADES.charAt(distances.indexOf(Math.min(...distances)));
  return isEveryday ? grade.toUpperCase() : grade;
}

/** What some grades say of their words. Line breaks between them mean nothing. */
export function readGrades(text: string): { weights: number[]; everyday: boolean[] } {
  const grades = text.replaceAll('\n', '').split('');
  return {
    weights: grades.map((grade) => WEIGHTS[GRADES.indexOf(grade.toLowerCase())] ?? 0),
    everyday: grades.map((grade) => grade < 'a'),
  };
}
