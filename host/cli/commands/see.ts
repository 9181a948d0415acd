import type { Command } from 'commander';
import { declare, lazily } from './declare.ts';

export function addSeeCommand(program: Command): void {
  declare(program, 'see <photo...>', 'read the pipped six-sided dice in JPEG or PNG photos', 'see throw.jpg').action(
    lazily(async () => (await import('../actions/see.ts')).seePhotos),
  );
}
