import mammoth from 'mammoth';
import { messageOf } from '../../../common/refusal';
import type { Draft, ReadContext } from '../draft';
import { damaged } from './archive';
import { htmlBlocks, withBoldHeadings } from './html';

const STYLES = [
  "p[style-name='Title'] => h1.title:fresh",
  ...['toc ', 'index ', 'table of figures'].map((style) => `p[style-name^='${style}'] => nav:fresh`),
  ...['Source Code', 'Code', 'HTML Preformatted'].map((style) => `p[style-name='${style}'] => pre:separator('\\n')`),
];

/** Word keeps running headers and page numbers apart from the text, and Mammoth leaves them there. */
export async function readDocx(bytes: Buffer, { name, changes }: ReadContext): Promise<Draft> {
  const convertImage = mammoth.images.imgElement(async () => ({ src: '' }));
  const { value, messages } = await mammoth
    .convertToHtml({ buffer: bytes }, { styleMap: STYLES, convertImage })
    .catch((error) => Promise.reject(damaged(name, messageOf(error).split('\n')[0])));
  if (messages.some(({ message }) => message.includes('oMath')))
    changes.warnings.push('Equations made with Word’s equation editor were left out.');
  const { blocks } = htmlBlocks(value, changes, name);
  const title = value.startsWith('<h1 class="title">') && blocks[0]?.kind === 'heading' ? blocks[0].text : '';
  return { title, blocks: withBoldHeadings(blocks) };
}
