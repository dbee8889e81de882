export const ahead = /a(?=b)/;
export const behind = /(?<=a)b/; // caught: syntax
