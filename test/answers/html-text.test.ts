import { expect, test } from 'vitest';
import { htmlText } from '../../src/answers/html-text';

test.each([
  ['<p>a <del>b <b>c</b></del> <strike>d</strike> <ins>e</ins></p>', 'a e'],
  ['<p style="color: red; text-decoration-line: underline line-through">a<br>b</p><p>c</p>', 'c'],
  ['<p><s><img src="a.png">all</s></p>', ''],
  ['<p><s>a</p><p>b <span style="text-decoration: underline">c</span></p>', 'b c'],
  ['<p>x<sup>2</sup> + e<sup>n+1</sup>, 10<sup>-3</sup> m, Ca<sup>2+</sup></p>', 'x^2 + e^(n+1), 10^-3 m, Ca^2+'],
  ['<p>2<sup>x<sup>2</sup></sup> on the 1<sup>st </sup>day</p>', '2^(x^2) on the 1st day'],
  ['<p>CO<sub>2</sub>, log<sub>2</sub>8, 101<sub>2</sub>, a<sub>n+1</sub></p>', 'CO2, log_(2)8, 101_(2), a_(n+1)'],
  ['<p>10<span style="vertical-align: super">3</span></p>', '10^3'],
  ['<p>See <img src="a.png" alt="a cell"> <img data-equation-content="x^2"></p>', 'See [image: a cell] x^2'],
  ['<p><video src="a.mp4">Your browser is old</video> Done</p>', '[recording] Done'],
  ['a<b and b>c &amp; <s>', 'a<b and b>c & <s>'],
])('%s says "%s"', (html, text) => expect(htmlText(html)).toBe(text));
