import { openDevice } from '../../engine/devices';
import { productRate } from '../../engine/devices/product-rate';

export async function measureProcessor(): Promise<number> {
  return productRate(await openDevice('cpu', 'large'));
}
