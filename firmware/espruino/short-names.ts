// The build shortens the names of Espruino's commonest methods, as it does our own, which saves about 4 KB of flash.
// It leaves a quoted name alone, so each line here gives a built-in method its short name. Each costs two variables.
// biome-ignore-all lint/complexity/useLiteralKeys: the quotes keep the long name.

export function addShortNames(): void {
  // Espruino's prototypes do not list their built-in methods, so each is taken from an object that has it.
  const graphics = Graphics.createArrayBuffer(1, 1, 8);
  String.prototype.charCodeAt = ''['charCodeAt'];
  String.prototype.slice = ''['slice'];
  Array.prototype.slice = []['slice'];
  Array.prototype.concat = []['concat'];
  Graphics.prototype.drawImage = graphics['drawImage'];
  Graphics.prototype.drawString = graphics['drawString'];
  Graphics.prototype.stringWidth = graphics['stringWidth'];
}
