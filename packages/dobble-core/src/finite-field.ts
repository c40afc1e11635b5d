/** Arithmetic on the elements 0 to `order` − 1, in which every element but 0 has an inverse. */
export interface FiniteField {
  readonly add: (a: number, b: number) => number;
  readonly multiply: (a: number, b: number) => number;
}

function smallestFactor(n: number): number {
  let factor = 2;
  while (n % factor !== 0) factor++;
  return factor;
}

/** Whether a whole number is pᵏ for a prime p and k ≥ 1: these are the orders of finite fields. */
export function isPrimePower(n: number): boolean {
  if (n < 2) return false;
  const prime = smallestFactor(n);
  let rest = n;
  while (rest % prime === 0) rest /= prime;
  return rest === 1;
}

/** a + scale · b. An element is a polynomial, whose coefficients are its digits in base `prime`. */
function addScaled(a: number, b: number, scale: number, prime: number): number {
  let sum = 0;
  for (let place = 1; place <= a || place <= b; place *= prime) {
    sum += ((Math.floor(a / place) + scale * Math.floor(b / place)) % prime) * place;
  }
  return sum;
}

/**
 * 1, x, x², … under the first rule "xᵏ = remainder" by which they come back to 1 only after visiting
 * every element but 0. Each is then invertible, so the rule makes a field.
 */
function primitivePowers(order: number, prime: number): number[] {
  for (let remainder = 1; remainder < order; remainder++) {
    const powers: number[] = [];
    let power = 1;
    do {
      powers.push(power);
      const shifted = power * prime;
      power = addScaled(shifted % order, remainder, Math.floor(shifted / order), prime);
    } while (power !== 1 && powers.length < order);
    if (powers.length === order - 1) return powers;
  }
  throw new RangeError(`order must be a prime power, not ${order}`);
}

/** The field of a prime-power order. Only for a prime is it the same as arithmetic modulo `order`. */
export function createField(order: number): FiniteField {
  const prime = smallestFactor(order);
  const powers = primitivePowers(order, prime);

  // Both tables hold the result for a and b at a · order + b. Products with 0 stay 0.
  const sums = Uint16Array.from({ length: order * order }, (_, cell) =>
    addScaled(Math.floor(cell / order), cell % order, 1, prime),
  );
  const products = new Uint16Array(order * order);
  powers.forEach((a, logA) => {
    powers.forEach((b, logB) => {
      products[a * order + b] = powers[(logA + logB) % powers.length] ?? 0;
    });
  });

  return {
    add: (a, b) => sums[a * order + b] ?? 0,
    multiply: (a, b) => products[a * order + b] ?? 0,
  };
}
