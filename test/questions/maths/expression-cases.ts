import type { Case } from './cases';

export const EXPRESSIONS: Case[] = [
  [
    'Expand (x + 3)(x - 2)',
    'x^2 + x - 6',
    '-6 + x + x² ¦ X^2+X-6 ¦ x**2 + x - 6 ¦ x^{2}+x-6 ¦ x squared plus x minus 6 ¦ = x^2+x-6 ¦ (x+3)(x-2) = x^2 - 2x + 3x - 6 = x^2 + x - 6 ¦ The answer is x^2+x-6.',
    '(x - 2)(x + 3) ¦ (3 + x)*(x - 2) ¦ x(x + 1) - 6 ¦ (x+3)(x-2) = x^2 - 6 ¦ x^2+x-6 or x^2-6 ¦ y^2 + y - 6 ¦ idk',
    'x2 + x - 6 ¦ x^2 + 3x - 2x - 6 ¦ x^2 + x - 6 = 0 ¦ not x^2+x-6 ¦ x^2 + (x - 6',
  ],
  ['Expand and simplify 2(x + 1) + 3(x - 4)', '5x - 10', '-10 + 5x ¦ 5*x-10', '2x + 2 + 3x - 12 ¦ 5(x - 2) ¦ 5x + 10'],
  [
    'Factorise x^2 + 5x + 6',
    '(x + 2)(x + 3)',
    '(x+3)(x+2) ¦ (2+x)×(3+x) ¦ (x+2) (x+3) ¦ [x+2][x+3]',
    'x^2 + 5x + 6 ¦ x(x + 5) + 6 ¦ (x+1)(x+6) ¦ 1(x^2 + 5x + 6)',
  ],
  [
    'Factorise fully 6x^2 + 12x',
    '6x(x + 2)',
    '6x(2 + x)  ¦ 6(x)(x+2)',
    '3x(2x + 4) ¦ 6(x^2 + 2x) ¦ x(6x + 12) ¦ 12x(x/2 + 1)',
  ],
  ['Factor x^2 - 6x + 9', '(x - 3)^2', '(x-3)(x-3) ¦ (3-x)²', '(x+3)^2 ¦ (x-3)(x+3)'],
  ['Simplify 3a + 2b + 2a', '5a + 2b', '2b+5a', '7ab ¦ 3a + 2a + 2b ¦ a + 4a + 2b'],
  ['Simplify 2m + 3m', '5m', '5 m ¦ 5*m ¦ 5 x m', '6m ¦ 5m^2 ¦ 3m + 2m ¦ 5'],
  ['Simplify x^3 × x^4', 'x^7', 'x⁷', 'x^12 ¦ x^4 * x^3 ¦ x^(3+4) ¦ 7x', 'x7'],
  ['Simplify 12x^2y/(8xy)', '3x/2', '1.5x ¦ (3/2)x ¦ 3/2 x', '6x/4 ¦ 3x^2/(2x)', '3/2x'],
  ['Simplify (x^2 - 9)/(x + 3)', 'x - 3', '-3+x', '(x-3)(x+3)/(x+3) ¦ (x²-9)/(x+3) ¦ x + 3'],
  ['Simplify sqrt(x^2)', '|x|', 'abs(x) ¦ \\left|x\\right|', 'x ¦ √(x²)'],
  ['Simplify x^2/x', 'x', 'X ¦ 1x', '|x| ¦ sqrt(x^2) ¦ x^2/x', '(√x)^2'],
  [
    'Write x^2 + 6x + 5 in the form (x + a)^2 + b',
    '(x + 3)^2 - 4',
    '-4 + (x+3)²',
    '(x+3)^2 + 4 ¦ x^2+6x+5 ¦ (x+1)(x+5)',
  ],
  ['Differentiate y = x^3 + 2x', 'dy/dx = 3x^2 + 2', "3x²+2 ¦ y' = 2 + 3x^2 ¦ f'(x)=3x^2+2", '3x^2 ¦ x^3 + 2x'],
  [
    'Differentiate e^(2x) + sin x',
    '2e^(2x) + cos x',
    '2exp(2x)+cos(x) ¦ cosx + 2e^{2x} ¦ 2e²ˣ + cos x',
    '2e^(2x) - cos x',
    '2e^2x + cos x',
  ],
  ['Integrate 2x', 'x^2 + C', 'x²+c ¦ x^2 + k ¦ C + x^2', 'x^2 ¦ 2x^2 + C'],
  ['Find the nth term of 5, 8, 11', '3n + 2', '2+3n ¦ 5 + 3(n - 1) ¦ nth term = 3n+2 ¦ Tn = 3n + 2', 'n + 3 ¦ 3n + 5'],
  [
    'Write an expression for the kinetic energy.',
    '1/2mv^2',
    '0.5mv² ¦ ½mv² ¦ mv^2/2 ¦ KE = 1/2 x m x v^2 ¦ \\frac{1}{2}mv^2 ¦ 1/2v^2m',
    'mv^2 ¦ (mv)^2/2',
  ],
];

export const EQUATIONS: Case[] = [
  [
    'Twice a number, plus 3, is 11. Form an equation.',
    '2x + 3 = 11',
    '11 = 3 + 2x',
    '2x - 3 = 11 ¦ 2x + 3',
    '2n + 3 = 11 ¦ x = 4',
  ],
  ['Give the formula for kinetic energy.', 'KE = ½mv²', 'KE=0.5mv^2 ¦ Ek = 1/2mv^2', 'KE = mv^2', 'W = 0.5mv^2'],
  [
    'Make y the subject of 2y - 4x = 6',
    'y = 2x + 3',
    'y=3+2x ¦ 2x + 3 = y ¦ 2x+3 ¦ 2y = 6 + 4x, y = 3 + 2x ¦ y = (6 + 4x)/2',
    '2y = 4x + 6 ¦ 2y - 4x = 6 ¦ x = (y - 3)/2 ¦ y = 2x - 3',
  ],
  [
    'Make r the subject of A = πr^2',
    'r = √(A/π)',
    'r = sqrt(A/pi) ¦ r = (A/π)^(1/2) ¦ r=√A/√π ¦ r = (a/pi)^0.5',
    'r^2 = A/π ¦ r = A/π',
    'r = ±√(A/π)',
  ],
  [
    'Make a the subject of v = u + at',
    'a = (v - u)/t',
    'a = v/t - u/t ¦ a=(v-u)÷t',
    'a = v - u/t ¦ at = v - u ¦ a = (u - v)/t',
  ],
  [
    'Find the equation of the line.',
    'y = 1/2x + 3',
    'y = 0.5x + 3 ¦ y = x/2 + 3 ¦ 2y = x + 6 ¦ x - 2y + 6 = 0 ¦ y=3+1/2x ¦ m = 0.5, c = 3, y = 0.5x + 3 ¦ y - 4 = 0.5(x - 2)',
    'y = 2x + 3 ¦ y > x/2 + 3 ¦ 0 = 0 ¦ y = y',
    'x/2 + 3',
  ],
  ['Find the equation of the line of symmetry.', 'x = 3', '3 = x ¦ x=3.0', 'x = -3 ¦ y = 3'],
  [
    'State the equation that links force, mass and acceleration.',
    'F = ma',
    'f=ma ¦ F = m x a ¦ a = F/m ¦ m=F÷a ¦ F = am',
    'F = m/a ¦ F = m + a ¦ m = Fa',
    'force = mass x acceleration',
  ],
  ['State the ideal gas equation.', 'PV = nRT', 'pV=nRT ¦ P = nRT/V ¦ pv=nrt', 'PT = nRV'],
  ['Give the formula for speed.', 'v = d/t', 'd = vt ¦ speed = d/t', 'v = t/d', 's = d/t'],
  ['Give the total resistance in series.', 'R = R1 + R2', 'R = R₂ + R₁ ¦ R_1 + R_2', 'R = R1 * R2 ¦ R = 3R'],
  ['Give the formula for aggregate demand.', 'AD = C + I + G + (X - M)', 'AD = C+I+G+X-M ', 'AD = C + I + G + M - X'],
  [
    'Give the equation of the circle.',
    'x^2 + y^2 = 25',
    'y² + x² = 25 ¦ x^2 + y^2 - 25 = 0 ¦ x^2+y^2=5^2',
    'x^2 + y^2 = 5 ¦ x + y = 5',
  ],
];

export const INEQUALITIES: Case[] = [
  [
    'Solve 2x - 1 > 5',
    'x > 3',
    '2x > 6, x > 3 ¦ 2x>6 so x>3 ¦ x is greater than 3 ¦ (3, ∞) ¦ X>3.0 ¦ 2x > 6\nx > 3',
    '2x > 6 ¦ 2x - 1 > 5 ¦ 5 < 2x - 1 ¦ x - 3 > 0 ¦ x >= 3 ¦ x > 3.001 ¦ 3 ¦ [3, ∞) ¦ x > 3 or x < 3 ¦ x ≠ 3',
    'x > 6/2 ¦ x > 3 or x > 5',
  ],
  [
    'Solve -2x ≥ 8',
    'x ≤ -4',
    'x <= -4 ¦ -4 ≥ x ¦ x \\leq -4 ¦ x=<-4 ¦ x is less than or equal to -4',
    'x ≥ -4 ¦ x < -4 ¦ -x ≥ 4',
  ],
  [
    'Solve 3 < 2x + 1 ≤ 11',
    '1 < x ≤ 5',
    '5 >= x > 1 ¦ x > 1 and x ≤ 5 ¦ (1, 5] ¦ x>1, x<=5',
    '1 ≤ x ≤ 5 ¦ 1 < x < 5 ¦ x ≤ 5 ¦ x > 1 or x ≤ 5 ¦ 2 < 2x ≤ 10',
  ],
  [
    'Solve x^2 - x - 6 > 0',
    'x < -2 or x > 3',
    'x > 3, x < -2 ¦ (-∞, -2) ∪ (3, ∞)',
    '-2 < x < 3 ¦ x > 3 ¦ (x - 3)(x + 2) > 0 ¦ 3 < x < -2',
    'x < -2 and x > 3',
  ],
  [
    'Write the inequality for the shaded region.',
    'y ≥ 2x + 1',
    'y - 2x ≥ 1 ¦ 2x + 1 <= y ¦ 2x - y ≤ -1',
    'y > 2x + 1 ¦ y ≤ 2x + 1 ¦ y = 2x + 1 ¦ y ≥ 2x + 2',
  ],
];
