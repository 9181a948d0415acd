import type { Page } from './page.ts';

/** A piece of a sheet that has been measured. It draws with its top left corner at (0, 0), on any page. */
export interface Block {
  width: number;
  height: number;
  /** Its size matters, so its page needs a ruler to check the printer by. */
  isToScale?: boolean;
  draw(page: Page): void;
}

/** Where a piece is to go. `page` is only for measuring text. */
export interface Room {
  page: Page;
  width: number;
  /** Of the type. */
  size: number;
}

export function place(page: Page, block: Block, x: number, y: number): void {
  page.at(x, y, () => block.draw(page));
}

/** Set smaller, if that is what it takes. */
export function noTallerThan(height: number, block: Block): Block {
  const scale = height / block.height;
  if (scale >= 1 || block.isToScale) return block;
  const pose = { across: scale, down: scale };
  return { width: block.width * scale, height, draw: (page) => page.at(0, 0, () => block.draw(page), pose) };
}

/** One beneath another, each in the middle. */
export function stack(blocks: Block[], gap: number): Block {
  const width = Math.max(...blocks.map((block) => block.width));
  return {
    width,
    height: blocks.reduce((total, { height }) => total + height + gap, -gap),
    draw(page): void {
      let y = 0;
      for (const block of blocks) {
        place(page, block, (width - block.width) / 2, y);
        y += block.height + gap;
      }
    },
  };
}
