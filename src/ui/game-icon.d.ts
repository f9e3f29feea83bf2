/** The outline of an icon of game-icons.net, on a square of 512. The build puts it in place of this call. */
declare function gameIcon(name: string): string;
